#include "core/passes/batch/gears.h"

#include "core/analysis/shapes/tensor_fact.h"
#include "core/graph/subgraphs.h"
#include "core/support/option_error.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

namespace passlens {
namespace {

using Values = std::vector<std::vector<std::int64_t>>;

/// atc's manual allows 100, and 256 on the newest chips. Each gear is a copy of the graph.
constexpr std::size_t mostGears = 1000;

std::int64_t varyingIn(const Shape& shape)
{
    return std::ranges::count(shape, unknownDimension);
}

std::size_t valuesPerGear(const Gears& gears)
{
    std::size_t all = 0;
    for (const auto& [node, shape] : gears.inputs) {
        all += varyingIn(shape);
    }
    return gears.kind == GearKind::BatchSize ? 1 : gears.kind == GearKind::ImageSize ? 2 : all;
}

/// The numbers in `text`, without repeated gears, if they make up whole gears of that length.
std::optional<std::string> regrouped(const QString& text, std::size_t length)
{
    const auto stride = static_cast<qsizetype>(length);
    if (stride == 0) {
        return std::nullopt;
    }
    const QStringList numbers = text.split(QRegularExpression("[^0-9]+"), Qt::SkipEmptyParts);
    QStringList gears;
    for (qsizetype first = 0; first + stride <= numbers.size(); first += stride) {
        gears += numbers.mid(first, stride).join(u',');
    }
    gears.removeDuplicates();
    const bool isEvident =
        gears.size() > 1 && numbers.size() % stride == 0 && !text.contains(u'-') && !text.contains(u'.');
    return isEvident ? std::optional(gears.join(length == 1 && !text.contains(u';') ? u',' : u';').toStdString())
                     : std::nullopt;
}

std::optional<std::string> correctionOf(const QString& text, const Gears& gears)
{
    std::optional<std::string> corrected = regrouped(text, valuesPerGear(gears));
    if (corrected && valuesPerGear(gears) == 1) {
        const bool isBatch = gears.kind == GearKind::BatchSize;
        std::ranges::replace(*corrected, isBatch ? ';' : ',', isBatch ? ',' : ';');
    }
    return corrected == text.toStdString() ? std::nullopt : corrected;
}

Values readValues(const QString& text, const Gears& gears)
{
    const bool isBatch = gears.kind == GearKind::BatchSize;
    Values values;
    for (const QString& gear : text.split(isBatch ? u',' : u';', Qt::SkipEmptyParts)) {
        values.emplace_back();
        for (const QString& number : gear.split(u',')) {
            bool isNumber = false;
            values.back().push_back(number.toInt(&isNumber));
            if (!isNumber || (isBatch && !std::ranges::all_of(number, [](QChar digit) { return digit.isDigit(); }))) {
                throw OptionError(optionFor(gears.kind),
                                  (isBatch ? Tr::tr("\"%1\" is not a batch size. Use only digits and commas.")
                                           : Tr::tr("\"%1\" is not a whole number."))
                                      .arg(printable(number.toStdString())),
                                  correctionOf(text, gears));
            }
        }
    }
    return values;
}

void checkMarks(const Model& model, const Gears& gears)
{
    InputShapeList marked = gears.inputs;
    if (std::ranges::all_of(gears.inputs, [](const auto& input) { return varyingIn(input.second) == 0; })) {
        for (const NodeId node : marked.empty() ? graphInputs(model) : std::vector<NodeId>()) {
            if (const Shape* shape = TensorFact{model.op(node).output(0).desc}.shape()) {
                marked.emplace_back(node, *shape);
            }
        }
        const bool isEvident =
            gears.kind == GearKind::BatchSize && marked.size() == 1 && !marked.front().second.empty();
        if (isEvident) {
            marked.front().second.front() = unknownDimension;
        }
        throw OptionError(inputShapeOption, Tr::tr("Mark the dimensions that vary with -1, as in x:-1,3,224,224."),
                          isEvident ? std::optional(writeInputShapes(model, marked)) : std::nullopt);
    }
    for (const auto& [node, shape] : gears.inputs) {
        const std::int64_t count = varyingIn(shape);
        const QString name = printable(model.op(node).name);
        if (gears.kind == GearKind::BatchSize && count > 0 && (count > 1 || shape.front() != unknownDimension)) {
            throw OptionError(
                inputShapeOption,
                Tr::tr("With batch sizes, only the first dimension of %1 can be -1. Use dynamic_dims for others.")
                    .arg(name));
        }
        if (gears.kind == GearKind::ImageSize && count != 0 && count != 2) {
            throw OptionError(
                inputShapeOption,
                Tr::tr("With image sizes, %1 needs -1 for its height and its width, and nowhere else.").arg(name));
        }
    }
}

QString textOf(const Gears& gears)
{
    QStringList texts;
    for (const auto& gear : gears.values) {
        const auto numbers = gear | std::views::transform([](std::int64_t number) { return QString::number(number); }) |
                             std::ranges::to<QStringList>();
        texts += numbers.join(u',');
    }
    return texts.join(gears.kind == GearKind::BatchSize ? u',' : u';');
}

} // namespace

const char* optionFor(GearKind kind)
{
    return kind == GearKind::BatchSize   ? "dynamic_batch_size"
           : kind == GearKind::ImageSize ? "dynamic_image_size"
                                         : "dynamic_dims";
}

InputShapes Gears::shapesIn(std::size_t gear) const
{
    InputShapes shapes;
    std::size_t next = 0;
    for (auto [node, shape] : inputs) {
        next = kind == GearKind::Dimensions ? next : 0;
        for (std::int64_t& dimension : shape) {
            dimension = dimension == unknownDimension ? values[gear][next++] : dimension;
        }
        shapes[node] = std::move(shape);
    }
    return shapes;
}

std::size_t Gears::largest() const
{
    return std::ranges::max_element(values, {},
                                    [](const auto& gear) { return static_cast<std::uint64_t>(elementCount(gear)); }) -
           values.begin();
}

std::optional<Gears> readGears(const Model& model, const Options& options)
{
    std::optional<Gears> gears;
    for (const GearKind kind : gearKinds) {
        if (!options.text(optionFor(kind)).empty()) {
            if (gears) {
                throw OptionError(optionFor(kind),
                                  Tr::tr("%1 lists gears too, and only one option may.").arg(optionFor(gears->kind)),
                                  "");
            }
            gears = {kind};
        }
    }
    if (gears) {
        gears->inputs = readInputShapes(model, options.text(inputShapeOption));
        checkMarks(model, *gears);
        gears->values = readValues(QString::fromStdString(options.text(optionFor(gears->kind))), *gears);
    }
    return gears;
}

void checkGears(const Gears& gears)
{
    const auto fail = [&](const QString& cause) {
        throw OptionError(optionFor(gears.kind), cause, correctionOf(textOf(gears), gears));
    };
    const std::size_t length = valuesPerGear(gears);
    if (std::ranges::any_of(gears.values, [&](const auto& gear) { return gear.size() != length; })) {
        fail(Tr::tr("Each gear needs %n value(s), with \";\" between the gears.", nullptr, static_cast<int>(length)));
    }
    if (gears.values.size() < 2 || gears.values.size() > mostGears) {
        fail(gears.values.size() < 2 ? Tr::tr("GE needs at least two gears.")
                                     : Tr::tr("PassLens takes at most %1 gears.").arg(mostGears));
    }
    if (std::ranges::any_of(gears.values, [](const auto& gear) { return std::ranges::min(gear) < 0; })) {
        fail(Tr::tr("No value of a gear may be negative."));
    }
    if (std::set(gears.values.begin(), gears.values.end()).size() < gears.values.size()) {
        fail(Tr::tr("A gear is listed twice."));
    }
}

std::vector<GraphId> gearBranches(const Model& model)
{
    const Subgraphs subgraphs(model);
    std::vector<GraphId> branches;
    for (const NodeId node : model.graph(rootGraph).header.attributes.isTrue("_enable_dynamic_batch")
                                 ? model.directNodes(rootGraph)
                                 : std::vector<NodeId>()) {
        if (model.op(node).type == "Case" && model.op(node).attributes.find("_batch_num")) {
            std::ranges::transform(model.op(node).subgraphs, std::back_inserter(branches),
                                   [&](const std::string& name) { return subgraphs.named(name); });
        }
    }
    std::erase(branches, none);
    return branches;
}

GearKind gearKindFor(const InputShapeList& inputs)
{
    const auto allAre = [&](const auto& fits) {
        return std::ranges::all_of(
            inputs, [&](const auto& input) { return varyingIn(input.second) == 0 || fits(input.second); });
    };
    if (allAre([](const Shape& shape) { return varyingIn(shape) == 1 && shape.front() < 0; })) {
        return GearKind::BatchSize;
    }
    const bool isImage = allAre(
        [](const Shape& shape) { return shape.size() == 4 && varyingIn(shape) == 2 && shape[0] >= 0 && shape[2] < 0; });
    return isImage ? GearKind::ImageSize : GearKind::Dimensions;
}

QString atcFlags(const Options& options)
{
    QStringList flags;
    for (const char* key :
         {inputShapeOption, optionFor(gearKinds[0]), optionFor(gearKinds[1]), optionFor(gearKinds[2])}) {
        if (QString value = QString::fromStdString(options.text(key)); !value.isEmpty()) {
            flags += QStringLiteral("--%1='%2'").arg(key, value.replace(u'\'', "'\\''"));
        }
    }
    return flags.join(u' ');
}

} // namespace passlens
