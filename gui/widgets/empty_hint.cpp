#include "gui/widgets/empty_hint.h"

#include "gui/widgets/plain_text.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QLabel>

namespace passlens {

QLabel* showHintWhenEmpty(QAbstractItemView& view, const QString& text)
{
    QLabel* hint = makeHintLabel(text);
    hint->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(view.viewport()))->addWidget(hint);
    const QAbstractItemModel* model = view.model();
    const auto refresh = [hint, model] { hint->setVisible(model->rowCount() == 0); };
    QObject::connect(model, &QAbstractItemModel::modelReset, hint, refresh);
    QObject::connect(model, &QAbstractItemModel::rowsInserted, hint, refresh);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, hint, refresh);
    return hint;
}

} // namespace passlens
