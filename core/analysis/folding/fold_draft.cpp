#include "core/analysis/folding/fold_draft.h"

#include "core/analysis/folding/repeats.h"
#include "core/graph/describe.h"
#include "core/support/tr.h"

#include <QHash>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace passlens {
namespace {

using Items = std::vector<FoldDraft::Item>;
using ItemSpan = std::span<FoldDraft::Item>;

/// A run with more layers than this is made of shorter runs.
constexpr std::size_t mostInRun = 16;
/// So many loose nodes may lie between two layers of a run.
constexpr std::size_t mostBetweenLayers = 8;
constexpr std::size_t partSize = 100;

/// A title as the text around its last number, and that number.
std::pair<QString, qlonglong> stemAndNumber(const QString& title)
{
    qsizetype end = title.size();
    for (; end > 0 && !title[end - 1].isDigit(); --end) {
    }
    qsizetype start = end;
    for (; start > 0 && title[start - 1].isDigit(); --start) {
    }
    return {title.left(start) + u'#' + title.mid(end), start == end ? -1 : title.mid(start, end - start).toLongLong()};
}

class Gatherer {
public:
    Gatherer(const Model& model, const Gathering& gathering) : m_model(model), m_gathering(gathering) {}

    void gather(FoldDraft& fold)
    {
        for (FoldDraft::Item& item : fold.items) {
            if (item.fold) {
                gather(*item.fold);
            }
        }
        fold.items = withRuns(fold.items);
        if (std::ssize(fold.items) > m_gathering.mostItems) {
            fold.items = withBlocks(fold.items);
        }
        while (std::ssize(fold.items) > Gathering().mostItems) {
            fold.items = inParts(fold.items, fold.items.size() > partSize * mostInRun ? partSize : partSize / 2);
            fold.items =
                fold.items.size() > mostInRun ? inParts(fold.items, tensFor(fold.items.size())) : std::move(fold.items);
        }
    }

private:
    static std::size_t tensFor(std::size_t count) { return count <= 100 ? 10 : 10 * tensFor((count + 9) / 10); }
    static void moveInto(Items& items, ItemSpan more) { std::ranges::move(more, std::back_inserter(items)); }

    std::pair<QString, QString> endsOf(const FoldDraft::Item& item) const
    {
        const QString title = item.fold ? item.fold->title : nameOf(m_model, item.node);
        return item.fold && item.fold->isRun ? item.fold->ends : std::pair(title, title);
    }

    FoldDraft::Item foldOf(Items items, char mark) const
    {
        auto fold = std::make_unique<FoldDraft>(FoldDraft{.items = std::move(items)});
        fold->key = mark + m_model.op(fold->firstNode()).name;
        return {none, std::move(fold)};
    }

    FoldDraft::Item runOf(ItemSpan members) const
    {
        // Loose nodes between the layers do not name the run.
        const auto lastFold =
            std::ranges::find_if(std::views::reverse(members), [](const auto& item) { return item.fold != nullptr; });
        const std::pair ends(endsOf(members.front()).first,
                             endsOf(members.front().fold ? *lastFold : members.back()).second);
        Items items;
        moveInto(items, members);
        FoldDraft::Item run = foldOf(std::move(items), '~');
        run.fold->isRun = true;
        run.fold->ends = ends;
        run.fold->title = Tr::tr("%1 to %2").arg(ends.first, ends.second);
        return run;
    }

    Items inParts(ItemSpan items, std::size_t size) const
    {
        Items parts;
        for (std::size_t first = 0; first < items.size(); first += size) {
            const ItemSpan part = items.subspan(first, std::min(size, items.size() - first));
            parts.push_back(part.size() == 1 ? std::move(part.front()) : runOf(part));
        }
        return parts;
    }

    /// Tens of layers within hundreds, and so on, so that opening the way to one layer shows few others.
    FoldDraft::Item nestedRunOf(ItemSpan members) const
    {
        std::vector<std::size_t> layers;
        for (std::size_t index = 0; index < members.size(); ++index) {
            if (members[index].fold) {
                layers.push_back(index);
            }
        }
        if (layers.size() <= mostInRun) {
            return members.size() == 1 ? std::move(members.front()) : runOf(members);
        }
        Items parts;
        for (std::size_t layer = 0, stride = tensFor(layers.size()); layer < layers.size(); layer += stride) {
            const std::size_t end = layer + stride < layers.size() ? layers[layer + stride] : members.size();
            parts.push_back(nestedRunOf(members.subspan(layers[layer], end - layers[layer])));
        }
        return runOf(parts);
    }

    /// Where the run of like folds that starts at `first` ends, and how many it has.
    static std::pair<std::size_t, int> extentOfRun(ItemSpan items, std::size_t first)
    {
        const QString stem = items[first].fold ? stemAndNumber(items[first].fold->title).first : QString();
        std::pair<std::size_t, int> extent(first + 1, stem.isEmpty() ? 0 : 1);
        for (std::size_t next = first + 1;
             extent.second > 0 && next < std::min(items.size(), extent.first + mostBetweenLayers + 1); ++next) {
            if (items[next].fold && stemAndNumber(items[next].fold->title).first != stem) {
                break;
            }
            extent = items[next].fold ? std::pair(next + 1, extent.second + 1) : extent;
        }
        return extent;
    }

    Items withRuns(ItemSpan items) const
    {
        Items result;
        for (std::size_t first = 0; first < items.size();) {
            const auto [end, count] = extentOfRun(items, first);
            const ItemSpan members = items.subspan(first, end - first);
            first = end;
            if (count < m_gathering.shortestRun) {
                moveInto(result, members);
                continue;
            }
            if (count == std::ssize(members)) { // layers that do not depend on each other can come in any order
                const auto numberOf = [](const FoldDraft::Item& item) {
                    return stemAndNumber(item.fold->title).second;
                };
                const int sign = numberOf(members.front()) <= numberOf(members.back()) ? 1 : -1;
                std::ranges::stable_sort(members, {},
                                         [&](const FoldDraft::Item& item) { return sign * numberOf(item); });
            }
            result.push_back(nestedRunOf(members));
        }
        return result;
    }

    /// How many tensors of the loose nodes are alive across each place between two items.
    std::vector<int> tensorsAcross(ItemSpan items) const
    {
        QHash<NodeId, int> placeOf;
        placeOf.reserve(std::ssize(items));
        for (int place = 0; place < std::ssize(items); ++place) {
            placeOf[items[place].node] = place;
        }
        std::vector<int> across(items.size() + 1);
        for (int place = 0; place < std::ssize(items); ++place) {
            int lastRead = place;
            for (const EdgeId edge :
                 items[place].fold ? std::span<const EdgeId>() : m_model.node(items[place].node).out) {
                lastRead = std::max(lastRead, placeOf.value(m_model.edge(edge).to.node));
            }
            ++across[place + 1];
            --across[lastRead + 1];
        }
        std::partial_sum(across.begin(), across.end(), across.begin());
        return across;
    }

    Items withBlocks(ItemSpan items)
    {
        std::vector<int> symbols;
        for (const FoldDraft::Item& item : items) {
            symbols.push_back(static_cast<int>(item.fold ? qHash(stemAndNumber(item.fold->title).first)
                                                         : std::hash<std::string>()(m_model.op(item.node).type)));
        }
        Items result;
        int done = 0;
        for (const Repeat& repeat : findRepeats(symbols, tensorsAcross(items))) {
            moveInto(result, items.subspan(done, repeat.first - done));
            Items blocks;
            for (done = repeat.first; done < repeat.end(); done += repeat.period) {
                Items block;
                moveInto(block, items.subspan(done, repeat.period));
                blocks.push_back(foldOf(std::move(block), '#'));
                blocks.back().fold->title = Tr::tr("block %1").arg(++m_blockCount);
            }
            result.push_back(nestedRunOf(blocks));
        }
        moveInto(result, items.subspan(done));
        return result;
    }

    const Model& m_model;
    Gathering m_gathering;
    int m_blockCount = 0;
};

} // namespace

void gatherItems(FoldDraft& fold, const Model& model, const Gathering& gathering)
{
    Gatherer(model, gathering).gather(fold);
}

} // namespace passlens
