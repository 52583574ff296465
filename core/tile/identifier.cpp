#include "core/tile/identifier.h"

#include "core/base/tr.h"

#include <algorithm>

namespace tw {

Identifier Identifier::fromParts(QStringList parts)
{
    Identifier id;
    if (!parts.isEmpty())
        id.name = parts.takeLast();
    if (!parts.isEmpty())
        id.group = parts.takeLast();
    id.pack = parts.join('\\');
    return id;
}

QStringList Identifier::folders() const
{
    QStringList parts = pack.split('\\', Qt::SkipEmptyParts);
    if (!group.isEmpty())
        parts << group;
    return parts;
}

QString Identifier::toString() const
{
    QStringList parts = folders();
    if (!name.isEmpty())
        parts << name;
    return parts.join('\\');
}

Result<QStringList> splitRelativePath(const QString &text)
{
    const QString path = QString(text).replace('/', '\\');
    QStringList parts = path.split('\\', Qt::SkipEmptyParts);
    parts.removeAll(QStringLiteral("."));
    // Windows drops the spaces at the end of a name.
    const bool climbs = std::ranges::any_of(parts, [](const QString &part) { return part.trimmed() == u".."; });
    const bool hasDrive = !parts.isEmpty() && parts[0].size() > 1 && parts[0][0].isLetter() && parts[0][1] == ':';
    if (climbs || hasDrive || path.startsWith('\\'))
        return fail({}, Tr::tr("\"%1\" leads outside its folder").arg(text),
                    Tr::tr("write it without \"..\", a drive or a leading slash"));
    if (path.contains('"'))
        return fail({}, Tr::tr("there is a stray quotation mark in %1").arg(text));
    return parts;
}

Result<Identifier> parseIdentifier(const QString &text)
{
    return splitRelativePath(text).map(Identifier::fromParts);
}

bool isIdentifierPart(const QString &name)
{
    const Result<QStringList> parts = splitRelativePath(name);
    return parts && *parts == QStringList{name} && !name.contains('\n') && !name.contains('\r');
}

bool sameName(const QString &left, const QString &right)
{
    constexpr auto composed = QString::NormalizationForm_C;
    return left.normalized(composed).compare(right.normalized(composed), Qt::CaseInsensitive) == 0;
}

} // namespace tw
