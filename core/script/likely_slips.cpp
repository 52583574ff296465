#include "core/script/likely_slips.h"

#include "core/base/suggestion.h"
#include "core/base/tr.h"

#include <algorithm>

namespace tw {
namespace {

QString selectedPart(Selector::Part part, const Identifier &id)
{
    switch (part) {
    case Selector::Part::Pack:
        return id.pack;
    case Selector::Part::Group:
        return id.group;
    case Selector::Part::Name:
        return id.name;
    case Selector::Part::Whole:
        break;
    }
    return id.toString();
}

std::optional<std::pair<AssetKind, Selector>> artSetBy(const ScriptAction &action)
{
    if (const auto *elements = std::get_if<step::MapElements>(&action))
        return std::pair(AssetKind::Element, elements->mapping.to);
    if (const auto *map = std::get_if<step::MapField>(&action))
        return std::pair(map->field == TileField::GroundId ? AssetKind::Ground : AssetKind::Border, map->mapping.to);
    return {};
}

void findUnknownArt(const Script &script, const ScriptVocabulary &vocabulary, Diagnostics &slips)
{
    for (const ScriptStep &each : script.steps) {
        const auto art = artSetBy(each.action);
        if (!art)
            continue;
        const Selector &selector = art->second;
        const std::vector<Identifier> &known = vocabulary.assets[static_cast<size_t>(art->first)];
        if (known.empty() || std::ranges::any_of(known, [&](const Identifier &id) { return selector.matches(id); }))
            continue;
        QStringList names;
        for (const Identifier &id : known)
            names << selectedPart(selector.part, id);
        names.removeDuplicates();
        const QString wanted = selectedPart(selector.part, selector.id);
        slips.push_back(warning(script.file, each.line, Tr::tr("the library has no art for \"%1\"").arg(wanted),
                                didYouMean(wanted, names)));
    }
}

/// A script that never saves or builds is taken for one that another calls.
void findLostEdits(const Script &script, Diagnostics &slips)
{
    const auto mayKeep = [](const ScriptStep &each) {
        return std::holds_alternative<step::SaveTile>(each.action) ||
               std::holds_alternative<step::BuildTile>(each.action);
    };
    const auto calls = [](const ScriptStep &each) { return std::holds_alternative<step::ExecuteScript>(each.action); };
    const auto firstLost = std::find_if(script.steps.rbegin(), script.steps.rend(), mayKeep).base();
    if (firstLost != script.steps.begin() && firstLost != script.steps.end() &&
        std::none_of(firstLost, script.steps.end(), calls))
        slips.push_back(warning(script.file, firstLost->line,
                                Tr::tr("no save_tile or build_tile follows, so this change is not kept")));
}

} // namespace

Diagnostics likelySlips(const Script &script, const ScriptVocabulary &vocabulary)
{
    Diagnostics slips;
    findUnknownArt(script, vocabulary, slips);
    findLostEdits(script, slips);
    return slips;
}

} // namespace tw
