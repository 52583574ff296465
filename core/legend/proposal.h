#pragma once

#include "core/legend/matcher.h"

namespace tw {

/// Gathers the colours that a legend lacks, from any number of images.
class LegendProposal {
public:
    explicit LegendProposal(Legend start = {}) : m_matcher(std::move(start)) {}

    void add(const ImageInfo &image, Sample sample, qint64 cells);

    [[nodiscard]] qsizetype newColorCount() const { return m_cells.size(); }
    /// The starting legend, then at most `most` new colours, commonest first, numbered on from its largest value.
    [[nodiscard]] Legend legend(qsizetype most = std::numeric_limits<qsizetype>::max()) const;

private:
    Matcher m_matcher;
    QHash<ColorKey, qint64> m_cells;
};

} // namespace tw
