#include "ui/rules/rule_commands.h"

#include "core/art/sheet_guess.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/level/edits/layer_edits.h"
#include "core/level/file/level_file.h"
#include "core/rules/plain_tiles.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/document/workspace.h"
#include "ui/rules/learn_dialog.h"
#include "ui/rules/rules_session.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

const QString rulesNoticeId = "rules";

/// Beside the level, or else beside `other`. No file and no open document has it.
QString freeCompanionPath(const LevelDocument &level, const QString &other, const QString &stem, const QString &ending)
{
    const QString beside = level.homeFile().isEmpty() ? other : level.homeFile();
    for (int number = 1;; ++number) {
        QString path = canonicalPath(
            resolveBeside(beside, stem + (number > 1 ? u'-' + QString::number(number) : QString()) + ending));
        if (!QFileInfo::exists(path) && !level.workspace().find(path))
            return path;
    }
}

bool refuseRules(LevelDocument &level, const Diagnostic &diagnostic)
{
    level.notices().show(Notice::of(rulesNoticeId, diagnostic));
    return false;
}

Status checkRoomForLayer(const LevelDocument &level)
{
    if (std::ssize(level.level().layers) < mostLayers)
        return {};
    return fail(level.path(), Tr::tr("a level has a limit of %1 layers").arg(mostLayers));
}

LayerId insertRulesLayer(Level &level, LayerId above, LayerId source, const QString &path)
{
    return level.insertLayer(level.indexOf(above) + 1, {.name = freeLayerName(level, Tr::tr("rules", "a layer's name")),
                                                        .content = RulesLayer{source, path, {}}});
}

void editRulesOfLegend(LevelDocument &level, LayerId layer, const QString &text, const QString &rulesPath)
{
    LegendDocument &document = *level.legendOf(layer).document();
    Legend legend = document.legend();
    legend.rules = rulesPath.isEmpty() || legend.path.isEmpty() ? rulesPath : relativeTo(legend.path, rulesPath);
    document.edit(level, text, legend);
}

/// A level whose legend gives no cell size takes that of its rules' pieces, and would lose it with them.
void keepCellSize(LevelDocument &level, const QString &text)
{
    const LegendBinding &main = level.legendOf(level.level().mainLayer);
    Legend legend = main.legend();
    if (legend.cell || main.art().art()->cell == level.grid().cell)
        return;
    legend.cell = level.grid().cell;
    main.document()->edit(level, text, legend);
}

/// The entries whose plain colour shows through the gaps in their tiles.
std::vector<int> entriesUnderRules(const Legend &legend, const RuleSet &rules)
{
    std::vector<int> entries;
    for (int index = 0; index < std::ssize(legend.entries); ++index) {
        const LegendEntry &entry = legend.entries[index];
        const auto dresses = [&](const Rule &rule) {
            return rule.when.at({0, 0}) == RuleToken{ruleWordOf(legend.valueOf(entry))};
        };
        if (entry.draw && entry.art.isEmpty() && !entry.object && std::ranges::any_of(rules.rules, dresses))
            entries.push_back(index);
    }
    return entries;
}

void tellOfLesson(LevelDocument &level, const Lesson &lesson)
{
    Notice notice{rulesNoticeId, Notice::Tone::Information,
                  Tr::tr("%1. Paint on \"%2\" and the tiles follow.")
                      .arg(capitalized(lesson.learned.summary()), level.level().layer(lesson.source)->name)};
    const std::shared_ptr<LegendDocument> legend = level.legendOf(lesson.source).document();
    const auto hideColors = [&level, legend, rules = lesson.learned.rules] {
        Legend after = legend->legend();
        for (const int entry : entriesUnderRules(after, rules))
            after.entries[entry].draw = false;
        legend->edit(level, Tr::tr("Hide the Plain Colours"), after);
    };
    if (!entriesUnderRules(legend->legend(), lesson.learned.rules).empty())
        notice.offers.push_back({Tr::tr("Hide the Plain Colours"), hideColors});
    level.notices().show(notice);
}

} // namespace

QStringList ruleSheetFilters()
{
    QStringList patterns;
    for (const QString &extension : imageExtensions() + layeredImageExtensions())
        patterns << "*." + extension;
    return {fileFilter(Tr::tr("Sheets"), patterns),
            fileFilter(Tr::tr("Sheets and rule files"), patterns << "*.rules.json")};
}

bool addRulesLayer(RulesSession &session, QWidget *window)
{
    LevelDocument &level = session.level();
    if (const Status room = checkRoomForLayer(level); !room)
        return refuseRules(level, room.error());
    const QString path = askOpenPath(window, Tr::tr("Choose a Sheet for New Rules, or a Rule File"),
                                     {ruleSheetFilters().last()}, QFileInfo(level.homeFile()).path());
    if (path.isEmpty())
        return false;
    Result<std::shared_ptr<RulesDocument>> document;
    if (hasEnding(path, u".json")) {
        document = RulesDocument::open(level.workspace(), path);
    } else {
        const LegendBinding &legend = level.legendOf(level.cellLayer());
        const bool knowsCell = legend.legend().cell || !legend.art().art()->pieces.empty();
        const auto guess = [&, cell = knowsCell ? std::optional(level.cellGrid().cell) : std::nullopt] {
            return readPicture(path).map([&](const QImage &picture) { return guessSheet(picture, cell).grid; });
        };
        const Result<SheetGrid> sheet =
            level.workspace().jobs().wait(Tr::tr("Reading %1").arg(QFileInfo(path).fileName()), guess);
        if (!sheet)
            return refuseRules(level, sheet.error());
        RuleSet rules{.path = freeCompanionPath(level, path, documentStem(path), ruleFileEnding.toString())};
        rules.look = {.art = relativeTo(rules.path, path),
                      .sheet = SheetCut{sheet->piece, sheet->margin, sheet->spacing}};
        document = RulesDocument::create(level.workspace(), std::move(rules));
    }
    if (!document)
        return refuseRules(level, document.error());
    Level after = level.level();
    const LayerId added = insertRulesLayer(after, level.activeLayer().id, level.cellLayer(), (*document)->path());
    level.edit(Tr::tr("Add a Rules Layer"), after);
    session.chooseLayer(added);
    return true;
}

bool learnFromExample(RulesSession &session, QWidget *window)
{
    LevelDocument &level = session.level();
    const LoadedLevel loaded = level.loaded();
    const std::vector<LayerId> tiled = layersOfLaidTiles(loaded);
    if (tiled.empty() || loaded.level.cellLayers().size() < 2) {
        level.notices().show({rulesNoticeId, Notice::Tone::Information,
                              Tr::tr("First make an example: add a cell layer, drop a sheet on the legend, and lay its "
                                     "pieces over part of your level.")});
        return false;
    }
    if (const Status room = checkRoomForLayer(level); !room)
        return refuseRules(level, room.error());
    const Legend &ofTiles = loaded.matcherOf(tiled.front())->legend();
    const QString sheet = ofTiles.artPath(
        *std::ranges::find_if(ofTiles.entries, [](const LegendEntry &entry) { return entry.sheet.has_value(); }));
    const std::optional<Lesson> lesson =
        askLesson(window, session, freeCompanionPath(level, sheet, documentStem(sheet), ruleFileEnding.toString()));
    if (!lesson || !level.level().layer(lesson->source) || !level.level().layer(lesson->tiles))
        return false;

    const QString text = Tr::tr("Learn from Example");
    Level after = level.level();
    after.layer(lesson->tiles)->visible = false;
    level.undoStack().beginMacro(text);
    if (lesson->replaces && session.rules()) {
        if (auto *layer = after.layer(session.layer()->id)->as<RulesLayer>())
            layer->source = lesson->source;
        session.edit(text, [&](RuleSet &rules) { rules = lesson->learned.rules.movedTo(rules.path); });
        level.edit(text, after);
    } else {
        const std::shared_ptr<RulesDocument> document = RulesDocument::create(level.workspace(), lesson->learned.rules);
        const LayerId added = insertRulesLayer(after, lesson->tiles, lesson->source, document->path());
        after.layer(added)->offset = after.layer(lesson->tiles)->offset;
        level.edit(text, after);
        session.chooseLayer(added);
    }
    level.undoStack().endMacro();
    level.setActiveLayer(lesson->source);
    tellOfLesson(level, *lesson);
    return true;
}

bool convertToPlainTiles(RulesSession &session, QWidget *window)
{
    LevelDocument &level = session.level();
    const LevelLayer dressed = *session.layer();
    const bool isOfLegend = dressed.as<CellLayer>() != nullptr;
    const QString text = Tr::tr("Convert to Plain Tiles");
    if (isOfLegend &&
        ask(window, Tr::tr("Take the rules out of %1?").arg(level.legendOf(dressed.id).document()->title()),
            Tr::tr("This layer keeps their tiles. Other layers and levels with that legend lose them."), {text}) != 0)
        return false;
    const QString legendPath =
        freeCompanionPath(level, session.rules()->path, documentStem(session.rules()->artPath()), ".legend.json");
    // The canvas may still be showing the rules as they were a moment ago.
    const auto convert = [&, loaded = level.loaded(),
                          caches = level.layerArt().caches()](Progress &progress) -> Result<PlainTiles> {
        const ResolvedLevel resolved(loaded, loadLevelArt(loaded, caches, progress));
        TW_TRY(progress.check());
        const ResolvedLayer &layer = *resolved.layer(dressed.id);
        if (!layer.dressing)
            return fail(loaded.path, Tr::tr("the rules' sheet cannot be read"));
        return plainTilesOf(*layer.evaluator, *layer.image, layer.grid.cell, layer.dressing->sheet.count(), legendPath,
                            mostLayers - static_cast<int>(loaded.level.layers.size()));
    };
    const Result<PlainTiles> plain = level.workspace().jobs().wait(text, convert);
    if (!plain)
        return refuseRules(level, plain.error());

    const auto legend = std::make_shared<LegendDocument>(level.workspace(), legendPath, plain->legend);
    legend->markDiffering(legendPath, {});
    level.workspace().adopt(legend);
    Level after = level.level();
    int index = after.indexOf(dressed.id);
    if (isOfLegend)
        ++index;
    else
        after.layers.erase(after.layers.begin() + index);
    for (const PlainTiles::Plane &plane : plain->planes) {
        LevelLayer layer = dressed;
        layer.name = freeLayerName(after, dressed.name);
        layer.opacity *= plane.opacity;
        layer.content = CellLayer{.image = plane.image, .legendPath = legendPath};
        after.insertLayer(index++, std::move(layer));
    }
    if (const Status opened = level.legends().openThoseOf(after); !opened)
        return refuseRules(level, opened.error());
    level.undoStack().beginMacro(text);
    keepCellSize(level, text);
    if (isOfLegend)
        editRulesOfLegend(level, dressed.id, text, {});
    level.edit(text, after);
    level.undoStack().endMacro();
    level.setActiveLayer(after.lastLayerId);
    return true;
}

bool canMoveRulesToLegend(const RulesSession &session)
{
    return session.rules() && session.layer()->as<RulesLayer>() &&
           session.level().legendOf(session.source()).legend().rules.isEmpty();
}

void moveRulesToLegend(RulesSession &session)
{
    LevelDocument &level = session.level();
    const QString text = Tr::tr("Move the Rules to the Legend");
    const LayerId source = session.source();
    const QString path = session.rules()->path;
    Level after = level.level();
    after.layer(source)->as<CellLayer>()->ruleOptions = session.options();
    removeLayer(after, session.layer()->id);
    level.undoStack().beginMacro(text);
    editRulesOfLegend(level, source, text, path);
    level.edit(text, after);
    level.undoStack().endMacro();
    session.chooseLayer(source);
}

} // namespace tw
