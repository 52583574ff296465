#include "core/art/rule_art.h"

#include "core/base/files/paths.h"
#include "core/rules/rule_file.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

bool isOpaqueThroughout(const Sprite &sprite)
{
    for (int y = 0; y < sprite.size().height(); ++y) {
        const std::span<const Sprite::Run> runs = sprite.runs(y);
        if (runs.size() != 1 || !runs.front().opaque || runs.front().length != sprite.size().width())
            return false;
    }
    return true;
}

Result<std::shared_ptr<const RuleSet>> currentRules(const QString &path, const ArtCaches &caches, Diagnostics &warnings)
{
    if (const auto edited = caches.editedRules.find(canonicalPath(path)); edited != caches.editedRules.end())
        return edited->second;
    return readRules(path, warnings).map([](RuleSet rules) {
        return std::make_shared<const RuleSet>(std::move(rules));
    });
}

} // namespace

RuleArtPtr loadRuleArt(const QString &path, const ArtCaches &caches, ArtReader &reader)
{
    Diagnostics &found = reader.outcome.diagnostics;
    reader.outcome.dependencies << path;
    const Result<std::shared_ptr<const RuleSet>> rules = currentRules(path, caches, found);
    if (!rules) {
        found.push_back(rules.error());
        return nullptr;
    }
    RuleArt art{*rules, {}, {}};
    const auto lineOf = [&](const char *key) { return readJsonFile(path).value_or(JsonFile()).lineOf({key}); };
    const EntryPieces read = reader.read(art.rules->look, {path, QFileInfo(path).fileName(), lineOf, true}, art.pieces);
    if (read.variations == 0)
        return nullptr;
    art.pieces.resize(read.frames);
    append(found, art.rules->checkPieces(read.frames));

    const int top = art.pieces.front().frame.top();
    art.sheet.columns =
        static_cast<int>(std::ranges::count(art.pieces, top, [](const ArtPiece &piece) { return piece.frame.top(); }));
    // Only pieces that are put can close a cell, so the others are never looked at.
    art.sheet.opaque.resize(art.pieces.size());
    for (const Rule &rule : art.rules->rules) {
        for (const RuleStamp &stamp : rule.put) {
            for (const int number : stamp) {
                if (number >= read.frames)
                    continue;
                const ArtPiece &piece = art.pieces[number];
                const SpritePtr sprite = caches.pieces->sprite(piece, piece.size()).value_or(nullptr);
                art.sheet.opaque[number] = sprite && isOpaqueThroughout(*sprite);
            }
        }
    }
    return std::make_shared<const RuleArt>(std::move(art));
}

} // namespace tw
