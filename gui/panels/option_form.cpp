#include "gui/panels/option_form.h"

#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/panels/option_message.h"
#include "gui/session/session.h"
#include "gui/widgets/plain_text.h"
#include "gui/widgets/typing.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace passlens {
namespace {

QString labelOf(const OptionInfo& option, const std::string& value)
{
    const auto choice = std::ranges::find(option.choices, value, &OptionChoice::value);
    return choice == option.choices.end() ? printable(value) : choice->label;
}

} // namespace

OptionForm::OptionForm(Session& session, const std::vector<OptionInfo>& options) : m_session(session)
{
    auto* layout = new QFormLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(4);
    for (const OptionInfo& option : options) {
        QWidget* field = !option.choices.empty() ? makeChoiceField(option)
                         : option.largest        ? makeNumberField(option)
                                                 : makeTextField(option);
        field->setObjectName(QString::fromStdString(option.key));
        field->setToolTip(plainToolTip(field->objectName() + u'\n' + option.help));
        field->setAccessibleName(option.label);
        layout->addRow(option.label, field);
        layout->addRow(new OptionMessage(session, option.key));
    }
}

QWidget* OptionForm::makeChoiceField(const OptionInfo& option)
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    keepUpToDate([this, box, option] {
        const std::optional<OptionValue> recorded = Options(m_session.document().model, {}).find(option.key);
        box->clear();
        box->addItem(recorded ? Tr::tr("%1 (from the dump)").arg(labelOf(option, recorded->text)) : Tr::tr("Not set"));
        for (const OptionChoice& choice : option.choices) {
            box->addItem(choice.label, QString::fromStdString(choice.value));
        }
        if (const auto set = m_session.pipeline().overrides.find(option.key);
            set != m_session.pipeline().overrides.end()) {
            const QString value = QString::fromStdString(set->second);
            if (box->findData(value) < 0) { // from the command line
                box->addItem(printable(set->second), value);
            }
            box->setCurrentIndex(box->findData(value));
        }
    });
    connect(box, &QComboBox::activated, this, [this, box, option](int index) {
        setOption(option, index == 0 ? std::nullopt : std::optional(box->itemData(index).toString().toStdString()));
    });
    return box;
}

QWidget* OptionForm::makeNumberField(const OptionInfo& option)
{
    auto* box = new QSpinBox;
    box->setRange(0, *option.largest);
    keepUpToDate([this, box, option] {
        const QSignalBlocker blocker(box);
        if (const int value = QString::fromStdString(m_session.options().text(option.key)).toInt();
            value != box->value()) {
            box->setValue(value);
        }
    });
    connect(box, &QSpinBox::valueChanged, this,
            [this, option](int value) { setOption(option, std::to_string(value)); });
    return box;
}

QWidget* OptionForm::makeTextField(const OptionInfo& option)
{
    auto* field = new QLineEdit;
    field->setMaxLength(std::numeric_limits<int>::max());
    field->setPlaceholderText(option.placeholder);
    keepUpToDate([this, field, option] {
        if (const QString text = QString::fromStdString(m_session.options().text(option.key)); text != field->text()) {
            field->setText(text);
        }
    });
    applyWhenTyped(*field, [this, option](const QString& text) {
        setOption(option, text.isEmpty() ? std::nullopt : std::optional(text.toStdString()));
    });
    return field;
}

void OptionForm::keepUpToDate(const std::function<void()>& refresh)
{
    refresh();
    connect(&m_session, &Session::pipelineChanged, this, refresh);
}

void OptionForm::setOption(const OptionInfo& option, const std::optional<std::string>& value)
{
    m_session.setOption(option.key, value, Tr::tr("Set %1").arg(option.label));
}

} // namespace passlens
