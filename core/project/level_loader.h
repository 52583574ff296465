#pragma once

#include "core/base/batch.h"
#include "core/level/file/load_level.h"

#include <QHash>

#include <mutex>

namespace tw {

struct Project;

/// The legend of a level that names none: `legend.json` beside it, else that of the project around it, else a
/// `config.php`.
Result<QString> findLevelLegend(const QString &levelPath);

/// Reads the levels of one batch, and each of their legends once. Safe on any thread.
class LevelLoader {
public:
    /// `legend`, unless empty, replaces each level's. Without a `project`, each level has the one around it.
    explicit LevelLoader(QString legend = {}, const LegendOverrides &overrides = {}, const Project *project = nullptr);

    [[nodiscard]] const QString &givenLegend() const { return m_legend; }
    /// As findLevelLegend(). The files that settle it are added to `looked`.
    Result<QString> legendFor(const QString &levelPath, QStringList &looked) const;
    Result<MatcherPtr> matcher(const QString &legendPath, Diagnostics &warnings) const;

    /// Reads a level without checking it. What it meets and reads goes to `outcome`; there is no level after an error.
    std::optional<LoadedLevel> load(const QString &path, Outcome &outcome) const;

private:
    struct Search {
        Result<QString> found; ///< Empty if there is none.
        QStringList looked;
    };
    struct ReadLegend {
        Result<MatcherPtr> matcher;
        Diagnostics warnings;
    };

    [[nodiscard]] Search search(const QString &levelPath) const;

    QString m_legend;
    LegendOverrides m_overrides;
    QString m_projectPath;
    QString m_projectLegend;
    mutable std::mutex m_mutex;
    mutable QHash<QString, Search> m_byFolder;
    mutable QHash<QString, ReadLegend> m_legends;
};

/// Reads and checks one level. There is none after an error.
using LevelSupply = std::function<std::optional<LoadedLevel>(const QString &path, Outcome &, Progress &)>;

/// Loads many at once. There are none if any is stopped, since a game would find the rest at other indices.
std::optional<std::vector<LoadedLevel>> supplyLevels(const QStringList &paths, const LevelSupply &supply, int jobs,
                                                     Outcome &outcome, Progress &progress);

} // namespace tw
