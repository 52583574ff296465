#pragma once

#include "core/play/game.h"
#include "ui/document/latest_job.h"

#include <memory>
#include <optional>

namespace tw {

class LevelDocument;

/// The verdict on an open level. It follows each edit from the background.
class Reach : public QObject {
    Q_OBJECT

public:
    struct Findings {
        std::shared_ptr<const Course> course; ///< Null if the level cannot be read as one.
        std::shared_ptr<const Platformer> platformer;
        std::optional<Verdict> verdict;
        Trail route;
        Diagnostics warnings;
        QString whyNone; ///< Why there is no verdict.
    };

    explicit Reach(LevelDocument &document);

    /// The newest, which may be of the level before the last edit. All empty for a legend without `play`.
    [[nodiscard]] const Findings &findings() const { return m_findings; }
    [[nodiscard]] bool isCurrent() const { return !m_job.isPending(); }

signals:
    void changed();

private:
    void search();

    LevelDocument &m_document;
    Findings m_findings;
    LatestJob m_job;
};

} // namespace tw
