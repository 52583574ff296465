#pragma once

#include "core/legend/legend.h"
#include "core/level/level_object.h"

#include <QHash>

namespace tw {

/// Turns paths into what a file stores, asking the disk once for each.
class StoredPaths {
public:
    explicit StoredPaths(QString owner) : m_owner(std::move(owner)) {}

    [[nodiscard]] const QString &owner() const { return m_owner; }
    std::string of(const QString &path);

private:
    QString m_owner;
    QHash<QString, std::string> m_known;
};

/// Reads an object of the level file `file`, taking the values out of `json`. An error has no line.
Result<LevelObject> objectOfJson(Json &json, const QString &file);
/// As a level file holds it.
Json storedObjectJson(const LevelObject &object, StoredPaths &paths);

/// As a game gets it: with its type's defaults and its layer. `flippedRows` is the level's height under `flip_y`.
Json exportedObjectJson(const LevelObject &object, const ObjectType *type, const QString &layer,
                        std::optional<int> flippedRows, StoredPaths &paths);
/// Fields or properties as a game gets them. `type` may be null.
Json exportedFields(Json fields, const ObjectType *type, std::optional<int> flippedRows = {});

/// Changes each point of the fields that a type calls `point` or `points`.
void mapPointFields(Json &fields, const ObjectType &type, const std::function<QPointF(QPointF)> &map);

} // namespace tw
