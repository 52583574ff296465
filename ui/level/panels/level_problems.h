#pragma once

#include "core/level/level_check.h"
#include "ui/legend/legend_controls.h"
#include "ui/level/document/level_document.h"
#include "ui/panels/problems_panel.h"
#include <map>

namespace tw {

class LevelEditor;

/// Checks a level in the background, and offers fixes for what it finds.
class LevelProblems : public QObject {
    Q_OBJECT

public:
    explicit LevelProblems(LevelEditor &editor);

    /// The latest findings. If the level has changed since, a new check starts, and changed() follows.
    std::vector<Problem> current();

signals:
    void changed();

private:
    void startCheck();
    [[nodiscard]] std::vector<Offer> fixesFor(const LevelProblem &problem) const;
    void goTo(const LevelProblem &problem) const;
    void repaintColor(QRgb color, const ColorKey &key) const;

    LevelEditor &m_editor;
    LevelDocument &m_document;
    std::vector<LevelProblem> m_found;
    std::map<LayerId, std::shared_ptr<const Matcher>> m_checkedLegends; ///< What the entries in `m_found` are of.
    quint64 m_checkedRevision = 0;
    LatestJob m_check;
};

} // namespace tw
