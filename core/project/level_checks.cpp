#include "core/project/level_checks.h"

#include "core/base/suggestion.h"
#include "core/base/tr.h"
#include "core/level/file/level_file.h"
#include "core/level/level_check.h"
#include "core/level/objects/listed_objects.h"
#include "core/play/verdict.h"
#include "core/project/outcomes.h"

#include <QFileInfo>

namespace tw {

ProjectObjects::ProjectObjects(const ProjectContents &contents, const QString &projectPath) : m_listing(projectPath)
{
    for (const ListedLevel &level : contents.levels) {
        m_paths.insert(level.name, level.path);
        m_listing << QFileInfo(level.path).path();
    }
    m_listing.removeDuplicates();
}

std::pair<QString, QString> ProjectObjects::faultOf(const ObjectRef &ref, const TypedField *field,
                                                    Outcome &outcome) const
{
    const QString path = m_paths.value(ref.level);
    if (path.isEmpty()) {
        outcome.dependencies << m_listing;
        return {Tr::tr("refers to the level \"%1\", which is not in the project").arg(ref.level),
                didYouMean(ref.level, m_paths.keys())};
    }
    // A level file may come to stand in for a bare image, and the project may stop listing it.
    outcome.dependencies << path << QFileInfo(path).path() << m_listing.first();
    const std::scoped_lock lock(m_mutex);
    auto known = m_types.find(path);
    if (known == m_types.end()) {
        known = m_types.insert(path, std::nullopt);
        if (const Result<Level> other = isLevelFile(path) ? readLevelFile(path) : Level()) {
            Types &types = known->emplace();
            other->forEachPlaced(
                [&](const LevelLayer &, const ObjectPtr &object) { types[object->id] = object->type; });
        }
    }
    // A level that cannot be read says so itself.
    if (!*known)
        return {};
    const QString id = QString::number(ref.id);
    const auto type = (*known)->constFind(ref.id);
    if (type == (*known)->constEnd())
        return {Tr::tr("refers to object %1 of the level \"%2\", which does not exist").arg(id, ref.level), {}};
    if (field && !field->to.isEmpty() && !field->to.contains(*type))
        return {Tr::tr("refers to object %1 of the level \"%2\", of the type %3").arg(id, ref.level, *type),
                Tr::tr("choose one of the type %1").arg(field->to.join(", "))};
    return {};
}

Outcome ProjectObjects::checkReferences(const LoadedLevel &level) const
{
    Outcome outcome;
    const auto checkFields = [&](const Json &fields, const LevelObject *object) {
        forEachRef(fields, [&](const std::string &field, const ObjectRef &ref) {
            if (ref.level.isEmpty())
                return;
            const ObjectType *type = object ? level.typeOf(*object) : level.type(levelTypeName);
            const auto [fault, remedy] = faultOf(ref, type ? type->field(field) : nullptr, outcome);
            if (fault.isEmpty())
                return;
            const QString owner =
                object ? object->type + ' ' + QString::number(object->id) : Tr::tr("the level's properties");
            Diagnostic found =
                warning(level.path, object ? object->line.number : 0,
                        QString("%1: \"%2\" %3").arg(owner, QString::fromStdString(field), fault), remedy);
            if (object)
                found.place = object->box.topLeft().toPoint();
            outcome.diagnostics.push_back(std::move(found));
        });
    };
    checkFields(level.level.properties, nullptr);
    level.level.forEachPlaced(
        [&](const LevelLayer &, const ObjectPtr &object) { checkFields(object->fields, object.get()); });
    outcome.dependencies.removeDuplicates();
    return outcome;
}

Outcome checkLevel(const LoadedLevel &level, const ProjectObjects *project, Progress &progress)
{
    Outcome outcome{levelDiagnostics(level)};
    if (project)
        append(outcome, project->checkReferences(level));
    append(outcome.diagnostics, playWarnings(level, &progress));
    recordFailure(progress.check(), outcome);
    return outcome;
}

} // namespace tw
