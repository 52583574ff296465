#pragma once

#include "core/legend/legend.h"

namespace tw {

/// The stretch of entries, the settings, or both, in which two legends differ.
class LegendPatch {
public:
    LegendPatch(const Legend &before, const Legend &after);

    /// None if what it would replace is no longer there.
    [[nodiscard]] std::optional<Legend> applied(Legend legend, bool forwards) const;
    /// False, with nothing changed, unless `next` starts from what this one leaves.
    bool extend(const LegendPatch &next);
    [[nodiscard]] bool isEmpty() const { return m_before == m_after; }

private:
    struct Part {
        std::vector<LegendEntry> entries;
        std::optional<LegendSettings> settings;

        bool operator==(const Part &) const = default;
    };

    Part m_before;
    Part m_after;
    qsizetype m_position = 0;
};

} // namespace tw
