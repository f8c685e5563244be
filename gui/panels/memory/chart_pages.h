#pragma once

#include "gui/charts/chart.h"

#include <memory>

namespace passlens {

class MemoryProfile;
class Session;

/// One tab of the Memory panel: a chart, and what the places in it stand for.
class ChartPage {
public:
    virtual ~ChartPage() = default;

    virtual QString title() const = 0;
    /// It has no series while there is nothing to show.
    virtual Chart chart(const Theme& theme) const = 0;
    virtual QString hint() const = 0;
    virtual QString describe(QPointF value) const = 0;
    virtual void pick(QPointF value) = 0;
    virtual void step(int direction) = 0;
};

/// What the pages and their panel both need to know.
struct ChartChoices {
    /// The node whose live tensors are listed. `none` follows the peak.
    NodeId node = none;
    int addressSpace = 0;

    int timeIn(const MemoryProfile& profile) const;
};

std::unique_ptr<ChartPage> makeCurvePage(Session& session, ChartChoices& choices);
std::unique_ptr<ChartPage> makePlansPage(Session& session);
std::unique_ptr<ChartPage> makeSortModesPage(Session& session);
std::unique_ptr<ChartPage> makeAddressesPage(Session& session, ChartChoices& choices);

} // namespace passlens
