#include "gui/panels/memory/chart_pages.h"

#include "core/graph/describe.h"
#include "core/passes/sort_option.h"
#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/charts/memory_charts.h"
#include "gui/session/memory_watch.h"
#include "gui/session/planning.h"
#include "gui/session/session.h"

namespace passlens {
namespace {

int timeAt(const MemoryProfile& profile, double x)
{
    const std::vector<double> places = placesOnAxis(profile);
    return static_cast<int>(std::upper_bound(places.begin() + 1, places.end() - 1, x) - places.begin()) - 1;
}

void goTo(Session& session, NodeId node)
{
    if (session.memory().isCurrent()) {
        if (!session.model().node(node).present) { // the curve is that of the end of the run
            session.seek(session.trace().stepCount());
        }
        session.select(Elements({node}));
        session.reveal({node});
    }
}

class CurvePage : public ChartPage {
public:
    CurvePage(Session& session, ChartChoices& choices) : m_session(session), m_choices(choices) {}

    QString title() const override { return Tr::tr("Live memory"); }
    QString hint() const override
    {
        return state().fault.isEmpty() ? Tr::tr("There is nothing to show yet.") : state().fault;
    }

    Chart chart(const Theme& theme) const override
    {
        std::vector<LabelledEstimate> curves{{state().after ? Tr::tr("Before") : Tr::tr("Device"), state().before},
                                             {Tr::tr("After"), state().after},
                                             {Tr::tr("At this step"), state().atStep}};
        std::erase_if(curves, [](const LabelledEstimate& curve) { return !curve.estimate; });
        if (curves.empty() || profile().order.empty()) {
            return {};
        }
        Chart chart = liveMemoryChart(curves, m_session.planning().budget(), theme);
        const int time = m_choices.timeIn(profile());
        const std::vector<double> places = placesOnAxis(profile());
        chart.marker.emplace((places[time] + places[time + 1]) / 2, profile().device[time]);
        return chart;
    }

    QString describe(QPointF value) const override
    {
        const int time = timeAt(profile(), value.x());
        return nameOf(*state().main()->model, profile().order[time]) + u'\n' +
               Tr::tr("%1 on the device, %2 on the host")
                   .arg(formatBytes(profile().device[time]), formatBytes(profile().host[time]));
    }

    void pick(QPointF value) override { choose(timeAt(profile(), value.x())); }
    void step(int direction) override { choose(m_choices.timeIn(profile()) + direction); }

private:
    const MemoryState& state() const { return m_session.memory().state(); }
    const MemoryProfile& profile() const { return state().main()->profile; }

    void choose(int time)
    {
        goTo(m_session,
             m_choices.node = profile().order[std::clamp<std::ptrdiff_t>(time, 0, std::ssize(profile().order) - 1)]);
    }

    Session& m_session;
    ChartChoices& m_choices;
};

class PlansPage : public ChartPage {
public:
    explicit PlansPage(Planning& planning) : m_planning(planning) {}

    QString title() const override { return Tr::tr("Plans"); }
    QString hint() const override
    {
        return Tr::tr("Plan swaps to see what each peak costs. You can then click another plan to take it.");
    }

    Chart chart(const Theme& theme) const override
    {
        Chart chart = m_planning.plans() ? planChart(*m_planning.plans(), theme) : Chart();
        if (const SwapPlan* plan = m_planning.chosen()) {
            chart.marker.emplace(plan->movedBytes, plan->peakBytes);
        }
        return chart;
    }

    QString describe(QPointF value) const override
    {
        const SwapPlan& plan = nearest(value);
        return Tr::tr("Peak %1, for %2 moved in %Ln tensor(s)", nullptr, plan.tensorCount)
            .arg(formatBytes(plan.peakBytes), formatBytes(plan.movedBytes));
    }

    void pick(QPointF value) override { m_planning.choose(nearest(value)); }

    void step(int direction) override
    {
        const std::vector<SwapPlan>& plans = m_planning.plans()->choices;
        const std::ptrdiff_t index = m_planning.chosen() ? m_planning.chosen() - plans.data() + direction : 0;
        m_planning.choose(plans[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(plans) - 1)]);
    }

private:
    const SwapPlan& nearest(QPointF value) const
    {
        return *std::ranges::min_element(m_planning.plans()->choices, {}, [&](const SwapPlan& plan) {
            return std::abs(static_cast<double>(plan.movedBytes) - value.x());
        });
    }

    Planning& m_planning;
};

class SortModesPage : public ChartPage {
public:
    explicit SortModesPage(Session& session) : m_session(session) {}

    QString title() const override { return Tr::tr("Sort modes"); }
    QString hint() const override
    {
        return estimates().empty() ? Tr::tr("Sorting in each mode…") : m_session.memory().state().fault;
    }

    Chart chart(const Theme& theme) const override
    {
        return sortModeChart(estimates(), m_session.planning().budget(), theme);
    }

    QString describe(QPointF value) const override
    {
        return Tr::tr("Click to sort by %1").arg(estimates()[nearest(value)].label);
    }

    void pick(QPointF value) override { choose(nearest(value)); }
    void step(int direction) override
    {
        choose((static_cast<int>(chooseSort(m_session.options()).settings.mode) + 4 + direction) % 4);
    }

private:
    const std::vector<LabelledEstimate>& estimates() const { return m_session.memory().state().bySortMode; }

    int nearest(QPointF value) const
    {
        const auto distance = [&](const LabelledEstimate& mode) {
            const MemoryEstimatePtr& one = mode.estimate;
            return !one || one->profile.order.empty()
                       ? std::numeric_limits<double>::infinity()
                       : std::abs(static_cast<double>(one->profile.device[timeAt(one->profile, value.x())]) -
                                  value.y());
        };
        return static_cast<int>(std::ranges::min_element(estimates(), {}, distance) - estimates().begin());
    }

    void choose(int mode)
    {
        m_session.setOption(sortModeOption, std::to_string(mode), Tr::tr("Set %1").arg(Tr::tr("Sort mode")));
    }

    Session& m_session;
};

class AddressesPage : public ChartPage {
public:
    AddressesPage(Session& session, ChartChoices& choices) : m_session(session), m_choices(choices) {}

    QString title() const override { return Tr::tr("Addresses"); }
    QString hint() const override
    {
        return Tr::tr("This graph has no addresses. Open a Build dump or an .om file, or enter a PyPTO leaf whose "
                      "memory is allocated.");
    }

    Chart chart(const Theme& theme) const override
    {
        Chart chart = space() ? addressChart(*space(), theme) : Chart();
        if (space() && m_chosen >= 0 && m_chosen < std::ssize(chart.blocks)) {
            chart.marker = chart.blocks[m_chosen].rect.center();
        }
        return chart;
    }

    QString describe(QPointF value) const override
    {
        const int index = placementAt(value);
        if (index == none) {
            return {};
        }
        const Placement& one = space()->placements[index];
        return one.name + u'\n' + Tr::tr("%1 at offset %2").arg(formatBytes(one.bytes), QString::number(one.offset));
    }

    void pick(QPointF value) override { choose(placementAt(value)); }
    void step(int direction) override
    {
        choose(std::clamp(m_chosen + direction, 0, static_cast<int>(space()->placements.size()) - 1));
    }

private:
    const AddressSpace* space() const
    {
        const auto& spaces = m_session.memory().state().addresses;
        return spaces && m_choices.addressSpace < std::ssize(*spaces) ? &(*spaces)[m_choices.addressSpace] : nullptr;
    }

    int placementAt(QPointF value) const
    {
        const auto found = std::ranges::find_if(space()->placements, [&](const Placement& one) {
            const double height = value.y() - static_cast<double>(one.offset);
            return value.x() >= one.first && value.x() < one.last + 1 && height >= 0 &&
                   height < static_cast<double>(one.bytes);
        });
        return found == space()->placements.end() ? none : static_cast<int>(found - space()->placements.begin());
    }

    void choose(int index)
    {
        m_chosen = index;
        if (index != none) {
            goTo(m_session, m_choices.node = space()->placements[index].node);
        }
    }

    Session& m_session;
    ChartChoices& m_choices;
    int m_chosen = none;
};

} // namespace

int ChartChoices::timeIn(const MemoryProfile& profile) const
{
    return node != none && node < std::ssize(profile.timeOf) && profile.timeOf[node] != none ? profile.timeOf[node]
                                                                                             : profile.peakTime;
}

std::unique_ptr<ChartPage> makeCurvePage(Session& session, ChartChoices& choices)
{
    return std::make_unique<CurvePage>(session, choices);
}

std::unique_ptr<ChartPage> makePlansPage(Session& session)
{
    return std::make_unique<PlansPage>(session.planning());
}

std::unique_ptr<ChartPage> makeSortModesPage(Session& session)
{
    return std::make_unique<SortModesPage>(session);
}

std::unique_ptr<ChartPage> makeAddressesPage(Session& session, ChartChoices& choices)
{
    return std::make_unique<AddressesPage>(session, choices);
}

} // namespace passlens
