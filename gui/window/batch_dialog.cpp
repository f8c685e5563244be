#include "gui/window/batch_dialog.h"

#include "core/analysis/shapes/tensor_fact.h"
#include "core/graph/describe.h"
#include "core/passes/ready_pipelines.h"
#include "core/support/tr.h"
#include "gui/session/session.h"
#include "gui/widgets/plain_text.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace passlens {

BatchDialog::BatchDialog(Session& session, const std::vector<NodeId>& inputs, QWidget* parent)
    : QDialog(parent), m_session(session), m_gearsLabel(makeHeading()), m_gears(new QLineEdit),
      m_error(makeErrorLabel()), m_flags(makeHintLabel()), m_correct(new QPushButton)
{
    setWindowTitle(Tr::tr("Batch"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(480);
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    for (const NodeId node : inputs) {
        addInput(*grid, node);
    }
    grid->setColumnStretch(grid->columnCount(), 1);
    const std::string earlier = session.options().text(optionFor(gearKindFor(markedShapes())));
    m_gears->setText(earlier.empty() ? QStringLiteral("1,4,8") : QString::fromStdString(earlier));
    m_gears->setObjectName(QStringLiteral("gears"));
    m_gears->setAccessibleName(Tr::tr("Gears"));
    m_correct->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(Tr::tr("Batch"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName(QStringLiteral("batch"));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeHeading(Tr::tr("Dimensions that vary")));
    layout->addLayout(grid);
    layout->addSpacing(8);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_gearsLabel, m_gears, m_error, m_correct, m_flags}) {
        layout->addWidget(widget);
    }
    layout->addStretch();
    layout->addWidget(buttons);

    connect(m_gears, &QLineEdit::textChanged, this, &BatchDialog::refresh);
    connect(m_correct, &QPushButton::clicked, this, [this] { m_gears->setText(m_corrected); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&session, &Session::documentChanged, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { m_session.editPipeline(pipeline(), Tr::tr("Batch")); });
    m_gears->setFocus();
    refresh();
}

void BatchDialog::addInput(QGridLayout& grid, NodeId node)
{
    const Model& model = m_session.document().model;
    const int row = 2 * static_cast<int>(m_inputs.size());
    QLabel* name = makePlainLabel(nameOf(model, node).right(40));
    name->setWordWrap(false);
    name->setMinimumWidth(0);
    grid.addWidget(name, row, 0);
    const Shape* known = TensorFact{model.op(node).output(0).desc}.shape();
    if (!known || known->empty()) {
        grid.addWidget(
            makeHintLabel(Tr::tr("Its shape is not in the file. Type it under Input shapes in the Pipeline panel.")),
            row + 1, 0, 1, -1);
    }
    const Shape shape = known ? *known : Shape();
    const bool hasOpenDimension = elementCount(shape) < 0;
    std::vector<Dimension>& dimensions = m_inputs.emplace_back(node, std::vector<Dimension>()).second;
    for (int index = 0; index < std::min<int>(std::ssize(shape), 16); ++index) {
        const Dimension dimension = dimensions.emplace_back(Dimension{new QSpinBox, new QCheckBox(Tr::tr("varies"))});
        dimension.size->setRange(0, 99'999'999);
        dimension.size->setButtonSymbols(QAbstractSpinBox::NoButtons);
        dimension.size->setValue(
            static_cast<int>(std::clamp<std::int64_t>(std::abs(shape[index]), 0, dimension.size->maximum())));
        dimension.size->setAccessibleName(Tr::tr("Dimension %1 of %2").arg(QString::number(index), name->text()));
        dimension.varies->setChecked(hasOpenDimension ? shape[index] < 0 : index == 0);
        grid.addWidget(dimension.size, row, index + 1);
        grid.addWidget(dimension.varies, row + 1, index + 1);
        connect(dimension.size, &QSpinBox::valueChanged, this, &BatchDialog::refresh);
        connect(dimension.varies, &QCheckBox::toggled, this, &BatchDialog::refresh);
    }
}

InputShapeList BatchDialog::markedShapes() const
{
    InputShapeList shapes;
    for (const auto& [node, dimensions] : m_inputs) {
        if (!dimensions.empty()) {
            std::ranges::transform(
                dimensions, std::back_inserter(shapes.emplace_back(node, Shape()).second),
                [](const Dimension& one) { return one.varies->isChecked() ? unknownDimension : one.size->value(); });
        }
    }
    return shapes;
}

Pipeline BatchDialog::pipeline() const
{
    const Model& model = m_session.document().model;
    Pipeline pipeline{passesFor(ReadyPipeline::Purpose::Batching, model), m_session.pipeline().overrides};
    for (const GearKind kind : gearKinds) {
        pipeline.overrides.erase(optionFor(kind));
    }
    pipeline.overrides[inputShapeOption] = writeInputShapes(model, markedShapes());
    pipeline.overrides[optionFor(gearKindFor(markedShapes()))] = m_gears->text().toStdString();
    return pipeline;
}

void BatchDialog::refresh()
{
    for (const auto& [node, dimensions] : m_inputs) {
        std::ranges::for_each(dimensions, [](const Dimension& one) { one.size->setEnabled(!one.varies->isChecked()); });
    }
    const GearKind kind = gearKindFor(markedShapes());
    m_gearsLabel->setText(kind == GearKind::BatchSize ? Tr::tr("Batch sizes, such as 1,4,8")
                          : kind == GearKind::ImageSize
                              ? Tr::tr("Image sizes, such as 224,224;448,448")
                              : Tr::tr("Gears: a value for each varying dimension, with ; between the gears"));

    const Options options(m_session.document().model, pipeline().overrides);
    QString fault;
    m_corrected.clear();
    try {
        const std::optional<Gears> gears = readGears(m_session.document().model, options);
        gears ? checkGears(*gears) : void(fault = Tr::tr("Type at least two gears."));
    } catch (const OptionError& error) {
        const bool isAboutMarks = error.key == inputShapeOption;
        fault = isAboutMarks ? Tr::tr("Tick at least one dimension.") : error.cause;
        m_corrected = isAboutMarks ? QString() : QString::fromStdString(error.corrected.value_or(""));
    }
    m_error->setText(fault);
    m_error->setHidden(fault.isEmpty());
    m_correct->setText(Tr::tr("Use %1").arg(plainMenuText(m_corrected)));
    m_correct->setHidden(m_corrected.isEmpty());
    m_flags->setText(fault.isEmpty() ? "atc " + breakable(atcFlags(options)) : QString());
    m_accept->setEnabled(fault.isEmpty());
}

} // namespace passlens
