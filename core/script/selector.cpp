#include "core/script/selector.h"

#include "core/base/tr.h"
#include "core/tile/file/value_syntax.h"

namespace tw {
namespace {

qsizetype indexOfArrow(QStringView text)
{
    bool quoted = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] == '"')
            quoted = !quoted;
        else if (!quoted && text.sliced(at).startsWith(u"->"))
            return at;
    }
    return -1;
}

Result<Selector> selectorOfParts(Selector::Part part, const QStringList &parts, QStringView text)
{
    if (part == Selector::Part::Pack)
        return Selector{part, {.pack = parts.join('\\')}};
    if (parts.isEmpty())
        return fail({}, Tr::tr("the identifier is empty"));
    if (part == Selector::Part::Whole)
        return Selector{part, Identifier::fromParts(parts)};
    if (parts.size() > 1)
        return fail({}, Tr::tr("%1 is more than one part of an identifier").arg(excerpt(text)));
    return Selector{part, part == Selector::Part::Group ? Identifier{.group = parts[0]} : Identifier{.name = parts[0]}};
}

} // namespace

bool Selector::matches(const Identifier &other) const
{
    const auto agrees = [&](Part which, QString Identifier::*member) {
        return (part != Part::Whole && part != which) || sameName(id.*member, other.*member);
    };
    return !other.isEmpty() && agrees(Part::Name, &Identifier::name) && agrees(Part::Group, &Identifier::group) &&
           agrees(Part::Pack, &Identifier::pack);
}

bool Selector::matchesGroupOrSelf(const Identifier &other) const
{
    return matches(other) || (part == Part::Whole && sameName(id.toString(), other.withName({}).toString()));
}

Identifier Selector::appliedTo(Identifier other) const
{
    if (part == Part::Whole)
        return id;
    if (other.isEmpty())
        return other;
    if (part == Part::Pack)
        other.pack = id.pack;
    else if (part == Part::Group)
        other.group = id.group;
    else
        other.name = id.name;
    return other;
}

Identifier Mapping::appliedTo(const Identifier &id) const
{
    return !from || from->matches(id) ? to.appliedTo(id) : id;
}

Result<Selector> parseSelector(QStringView text)
{
    const qsizetype quote = text.indexOf('"');
    const QString prefix = keywordOf(text.first(std::max<qsizetype>(quote, 0)));
    const qsizetype part = QStringList{"", "pack:", "group:", "name:"}.indexOf(prefix);
    const Result<QString> inner = parseQuoted(text.sliced(std::max<qsizetype>(quote, 0)));
    if (quote < 0 || part < 0 || !inner)
        return fail({}, Tr::tr("cannot read the identifier %1").arg(excerpt(text)),
                    Tr::tr("write \"Pack\\Group\\Name\", pack:\"...\", group:\"...\" or name:\"...\""));
    return splitRelativePath(*inner).and_then(
        [&](const QStringList &parts) { return selectorOfParts(static_cast<Selector::Part>(part), parts, text); });
}

Result<Mapping> parseMapping(QStringView text)
{
    Mapping mapping;
    if (const qsizetype arrow = indexOfArrow(text); arrow >= 0) {
        TW_TRY(assignParsed(mapping.from, parseSelector(text.first(arrow).trimmed())));
        text = text.sliced(arrow + 2).trimmed();
    }
    TW_TRY(assignParsed(mapping.to, parseSelector(text)));
    return mapping;
}

} // namespace tw
