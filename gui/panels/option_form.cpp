#include "gui/panels/option_form.h"

#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/session/session.h"
#include "gui/widgets/plain_text.h"

#include <QComboBox>
#include <QFormLayout>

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
        QWidget* field = makeChoiceField(option);
        field->setObjectName(QString::fromStdString(option.key));
        field->setToolTip(plainToolTip(field->objectName() + u'\n' + option.help));
        layout->addRow(option.label, field);
    }
}

QWidget* OptionForm::makeChoiceField(const OptionInfo& option)
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    connect(&m_session, &Session::pipelineChanged, box, [this, box, option] {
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

void OptionForm::setOption(const OptionInfo& option, const std::optional<std::string>& value)
{
    Pipeline pipeline = m_session.pipeline();
    pipeline.overrides.erase(option.key);
    if (value) {
        pipeline.overrides[option.key] = *value;
    }
    m_session.editPipeline(std::move(pipeline), Tr::tr("Set %1").arg(option.label));
}

} // namespace passlens
