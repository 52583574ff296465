#pragma once

#include "core/level/loaded_level.h"
#include "core/level/meaning/census.h"
#include "core/level/text/level_text.h"
#include "ui/document/latest_job.h"

namespace tw {

/// What takes a pass over a whole level to work out. It follows a small edit at once and a chunk at a time; after a
/// sweeping one it lags behind until a background job has caught up.
class LevelAnalysis : public QObject {
    Q_OBJECT

public:
    explicit LevelAnalysis(Jobs &jobs);
    ~LevelAnalysis() override;

    void follow(LoadedLevel level, quint64 revision);
    /// Of the level that it describes.
    [[nodiscard]] quint64 revision() const { return m_revision; }

    /// Null until the layer has been counted under its present legend. Do not keep these.
    [[nodiscard]] const Census *census(LayerId layer) const;
    /// Null until the first pass is done.
    [[nodiscard]] LevelText *text() const;

signals:
    /// After lagging behind.
    void caughtUp();

private:
    struct Findings;

    void catchUp();

    LoadedLevel m_wanted;
    quint64 m_wantedRevision = 0;
    quint64 m_revision = 0;
    std::shared_ptr<Findings> m_findings;
    LatestJob m_job;
};

} // namespace tw
