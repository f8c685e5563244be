#include "gui/widgets/headed_rows.h"

#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace passlens {
namespace {

constexpr int padding = 4;

class HeadedRowDelegate : public QStyledItemDelegate {
public:
    explicit HeadedRowDelegate(QListView& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width = m_list.viewport()->width();
        const QRect body =
            option.fontMetrics.boundingRect({0, 0, width - 2 * padding, 0}, Qt::TextWordWrap, bodyOf(index));
        return {width, option.fontMetrics.height() + body.height() + 2 * padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        m_list.style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, &m_list);
        const QRect area = option.rect - QMargins(padding, padding, padding, 0);
        QFont bold = option.font;
        bold.setBold(true);
        const QString heading = index.data().toString().section(QChar::LineSeparator, 0, 0);

        painter->save();
        painter->setPen(option.palette.color(option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText
                                                                                           : QPalette::Text));
        painter->setFont(option.font);
        painter->drawText(area.adjusted(0, option.fontMetrics.height(), 0, 0), Qt::TextWordWrap, bodyOf(index));
        painter->setFont(bold);
        painter->drawText(area, Qt::TextSingleLine,
                          QFontMetrics(bold).elidedText(heading, Qt::ElideMiddle, area.width()));
        painter->restore();
    }

private:
    static QString bodyOf(const QModelIndex& index) { return index.data().toString().section(QChar::LineSeparator, 1); }

    const QListView& m_list;
};

} // namespace

void showHeadedRows(QListView& list)
{
    list.setItemDelegate(new HeadedRowDelegate(list));
    list.setResizeMode(QListView::Adjust);
    list.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list.setWordWrap(true); // which makes it ask for the heights again when its width changes
}

} // namespace passlens
