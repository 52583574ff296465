#pragma once

#include "core/level/level_check.h"
#include "ui/legend/legend_controls.h"
#include "ui/level/document/level_document.h"
#include "ui/panels/problems_panel.h"

namespace tw {

/// Checks a level in the background, and offers fixes for what it finds.
class LevelProblems : public QObject {
    Q_OBJECT

public:
    LevelProblems(LevelDocument &document, LegendControls &legend);

    /// The latest findings. If the level has changed since, a new check starts, and changed() follows.
    std::vector<Problem> current();

signals:
    void changed();

private:
    void startCheck();
    [[nodiscard]] std::vector<Offer> fixesFor(const LevelProblem &problem) const;
    void repaintColor(QRgb color, const ColorKey &key) const;

    LevelDocument &m_document;
    LegendControls &m_legend;
    std::vector<LevelProblem> m_found;
    std::shared_ptr<const Matcher> m_checkedLegend; ///< What the entries in `m_found` are indices into.
    quint64 m_checkedRevision = 0;
    LatestJob m_check;
};

} // namespace tw
