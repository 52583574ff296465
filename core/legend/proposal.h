#pragma once

#include "core/legend/matcher.h"

#include <QHash>

#include <limits>
#include <map>

namespace tw {

/// Gathers the colours that a legend lacks, from any number of images. Samples that differ get different keys.
class LegendProposal {
public:
    explicit LegendProposal(Legend start = {});

    void add(const ImageInfo &image, Sample sample, qint64 cells);

    /// A colour counts once for each palette index that shows it.
    [[nodiscard]] qsizetype newColorCount() const { return m_colors.size() + std::ssize(m_indices); }
    /// The starting legend, then at most `most` new colours, commonest first, numbered on from its largest value.
    [[nodiscard]] Legend legend(qsizetype most = std::numeric_limits<qsizetype>::max()) const;

private:
    struct IndexUse {
        qint64 cells = 0;
        bool hasTwin = false; ///< Another index in use has its colour, in the same palette.
        bool deep = false;    ///< It is a 16-bit sample.
    };

    void addIndex(const ImageInfo &image, const Match &match, qint64 cells);
    [[nodiscard]] QHash<ColorKey, qint64> cellsByKey() const;

    Matcher m_matcher;
    bool m_seesAllBits;           ///< Whether the legend is version 2, or has nothing whose meaning that would change.
    QHash<QRgb, qint64> m_colors; ///< Cells of images without a palette.
    std::map<std::pair<QRgb, int>, IndexUse> m_indices; ///< By colour and index.
    QHash<int, std::optional<QRgb>> m_colorOfIndex;     ///< None if images disagree, so that it cannot be a key.
    bool m_hasDeepTwins = false;
};

} // namespace tw
