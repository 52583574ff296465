#include "core/level/objects/object_check.h"

#include "core/base/json/json_writer.h"
#include "core/base/tr.h"
#include "core/level/meaning/census.h"
#include "core/level/objects/listed_objects.h"

#include <QtMath>

#include <set>

namespace tw {
namespace {

/// More wrong values of one field of one type are only counted.
constexpr int namedPerField = 20;

class ObjectChecker {
public:
    explicit ObjectChecker(const LoadedLevel &level) : m_level(level)
    {
        level.level.forEachPlaced(
            [&](const LevelLayer &, const ObjectPtr &object) { m_byId[object->id] = object.get(); });
    }

    std::vector<LevelProblem> run()
    {
        if (const ObjectType *type = m_level.type(levelTypeName))
            checkFields(*type, m_level.level.properties,
                        [](LevelProblem &) { return Tr::tr("the level's properties"); });
        for (const LevelLayer &layer : m_level.level.layers) {
            if (layer.as<CellLayer>())
                checkPainted(layer);
        }
        m_level.level.forEachPlaced(
            [&](const LevelLayer &layer, const ObjectPtr &object) { checkPlaced(layer, *object); });
        for (const auto &[field, count] : m_counts) {
            if (count > namedPerField)
                m_problems.push_back(
                    {warning(m_level.path, Tr::tr("%n more object(s) of the type %1 with a wrong \"%2\"", nullptr,
                                                  count - namedPerField)
                                               .arg(field.first, QString::fromStdString(field.second)))});
        }
        return std::move(m_problems);
    }

private:
    /// Fills in where a problem lies, and returns its owner's name.
    using Locator = std::function<QString(LevelProblem &)>;

    void checkPlaced(const LevelLayer &layer, const LevelObject &object)
    {
        const Locator locate = [&](LevelProblem &problem) {
            problem.diagnostic.line = object.line.number;
            problem.diagnostic.place = QPoint(qFloor(object.box.x()), qFloor(object.box.y()));
            problem.layer = layer.id;
            problem.object = object.id;
            return object.type.isEmpty() ? Tr::tr("object %1").arg(object.id)
                                         : QString("%1 %2").arg(object.type, QString::number(object.id));
        };
        if (const ObjectType *type = m_level.typeOf(object))
            checkFields(*type, object.fields, locate);
        if (object.fields.contains("layer"))
            report(object.type, "layer", locate, Tr::tr("\"layer\" is replaced by its layer's name in JSON"),
                   Tr::tr("rename the field"));
    }

    void checkPainted(const LevelLayer &layer)
    {
        const MatchedCells cells = m_level.cellsOf(layer.id);
        if (cells.legend().types.empty() && m_level.matcher->legend().types.empty())
            return;
        Meanings meanings(cells.matcher, cells.image.info, m_level.matcher);
        std::set<int> kinds;
        forEachSampleCount(cells.image.cells, [&](Sample sample, int /*cells*/) {
            const std::vector<int> &objects = meanings.of(sample).objects;
            kinds.insert(objects.begin(), objects.end());
        });
        for (const int id : kinds) {
            const ObjectKind &kind = meanings.objectKind(id);
            if (!kind.type)
                continue;
            checkFields(*kind.type, kind.fields, [&](LevelProblem &problem) {
                const QPoint first = *firstCellWhere(cells.image.cells, [&](Sample sample) {
                    return std::ranges::count(meanings.of(sample).objects, id) > 0;
                });
                problem.diagnostic.file = cells.path;
                problem.diagnostic.place = first;
                problem.layer = layer.id;
                problem.entry = kind.entry;
                return Tr::tr("%1 painted at (%2, %3)")
                    .arg(kind.type->name, QString::number(first.x()), QString::number(first.y()));
            });
        }
    }

    void checkFields(const ObjectType &type, const Json &values, const Locator &locate)
    {
        for (const TypedField &field : type.fields) {
            const auto found = values.find(field.name);
            const Json *value = found != values.end() ? &*found : field.defaultValue ? &*field.defaultValue : nullptr;
            if (const QString fault = faultOf(field, value); !fault.isEmpty())
                report(type.name, field.name, locate, fault, Tr::tr("it must be %1").arg(field.allowedText()));
        }
    }

    [[nodiscard]] QString faultOf(const TypedField &field, const Json *value) const
    {
        const auto name = [&] { return QString::fromStdString(field.name); };
        if (!value || value->is_null())
            return field.required ? Tr::tr("\"%1\" is required but missing").arg(name()) : QString();
        if (!field.allows(*value))
            return Tr::tr("\"%1\" is %2").arg(name(), QString::fromStdString(toJsonText(*value)).left(80));
        if (field.kind != FieldKind::Ref)
            return {};
        for (const Json &item : field.list ? *value : Json::array({*value})) {
            if (item.is_null())
                continue;
            const ObjectRef ref = *ObjectRef::of(item);
            if (!ref.level.isEmpty())
                continue;
            const LevelObject *target = m_byId.value(ref.id);
            if (!target)
                return Tr::tr("\"%1\" refers to object %2, which does not exist").arg(name(), QString::number(ref.id));
            if (!field.to.isEmpty() && !field.to.contains(target->type))
                return Tr::tr("\"%1\" refers to object %2, of the type %3")
                    .arg(name(), QString::number(ref.id), target->type);
        }
        return {};
    }

    void report(const QString &type, const std::string &field, const Locator &locate, const QString &fault,
                const QString &remedy)
    {
        if (++m_counts[{type, field}] > namedPerField)
            return;
        LevelProblem problem{warning(m_level.path, QString(), remedy)};
        const QString owner = locate(problem);
        problem.diagnostic.cause = owner + ": " + fault;
        m_problems.push_back(std::move(problem));
    }

    const LoadedLevel &m_level;
    QHash<ObjectId, const LevelObject *> m_byId;
    std::map<std::pair<QString, std::string>, int> m_counts;
    std::vector<LevelProblem> m_problems;
};

} // namespace

std::vector<LevelProblem> findObjectProblems(const LoadedLevel &level)
{
    return ObjectChecker(level).run();
}

} // namespace tw
