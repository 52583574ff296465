#pragma once

#include "core/base/result.h"

#include <QHashFunctions>
#include <QStringList>

namespace tw {

/// Names a piece of art as `Pack\Group\Name`. The pack may be empty, or be several folders deep.
struct Identifier {
    QString pack;
    QString group;
    QString name;

    /// The last of the parts is the name and the one before it the group.
    static Identifier fromParts(QStringList parts);

    [[nodiscard]] bool isEmpty() const { return name.isEmpty(); }
    /// The folders that hold the art, outermost first.
    [[nodiscard]] QStringList folders() const;
    /// With backslashes and without quotes.
    [[nodiscard]] QString toString() const;
    [[nodiscard]] Identifier withName(const QString &other) const { return {pack, group, other}; }

    bool operator==(const Identifier &) const = default;
};

inline size_t qHash(const Identifier &id, size_t seed = 0)
{
    return qHashMulti(seed, id.pack, id.group, id.name);
}

/// Splits at either kind of slash, and refuses a path that could leave its folder. Errors have no file or line.
Result<QStringList> splitRelativePath(const QString &text);
/// Empty text gives an empty identifier.
Result<Identifier> parseIdentifier(const QString &text);

/// Whether a file or folder name can be one part of an identifier.
bool isIdentifierPart(const QString &name);

/// Compares names as Windows does, and takes both ways of storing an accent as the same.
bool sameName(const QString &left, const QString &right);

} // namespace tw
