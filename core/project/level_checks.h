#pragma once

#include "core/project/project_contents.h"

#include <QMap>

namespace tw {

/// The placed objects of a project's levels, each read when a reference first leads there. Safe on any thread.
class ProjectObjects {
public:
    ProjectObjects(const ProjectContents &contents, const QString &projectPath);

    /// Warns of references into other levels that lead nowhere, or to an object of the wrong type.
    [[nodiscard]] Outcome checkReferences(const LoadedLevel &level) const;

private:
    using Types = QHash<ObjectId, QString>;

    /// Returns the fault and its remedy, both empty if there is none.
    std::pair<QString, QString> faultOf(const ObjectRef &ref, const TypedField *field, Outcome &outcome) const;

    QMap<QString, QString> m_paths; ///< By name.
    QStringList m_listing;          ///< What may change which names there are.
    mutable std::mutex m_mutex;
    mutable QHash<QString, std::optional<Types>> m_types; ///< By path; nothing for a file that cannot be read.
};

/// All that `check` and `build` say about a level. `project` is null outside of one.
Outcome checkLevel(const LoadedLevel &level, const ProjectObjects *project, Progress &progress);

} // namespace tw
