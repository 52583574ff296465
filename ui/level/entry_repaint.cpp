#include "ui/level/entry_repaint.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/level/cells/cell_samples.h"
#include "core/project/changes/entry_cells.h"
#include "ui/common/dialogs.h"
#include "ui/document/workspace.h"
#include "ui/level/document/legend_choice.h"
#include "ui/level/document/shared_repaint.h"

#include "core/level/edits/layer_edits.h"
#include <QFileInfo>
#include <QLocale>
#include <algorithm>

namespace tw {
namespace {

/// The layers of an open level that have this legend and use the entry.
std::vector<LayerId> layersUsing(const LevelDocument &document, const LegendDocument &legend, int entry)
{
    std::vector<LayerId> layers = document.level().cellLayers();
    std::erase_if(layers, [&](LayerId id) {
        return document.legendOf(id).document().get() != &legend || !usesEntry(document.cellsOf(id), entry);
    });
    return layers;
}

/// The other levels in tabs that do.
std::vector<std::shared_ptr<LevelDocument>> openUsers(const LevelDocument &document, int entry)
{
    std::vector<std::shared_ptr<LevelDocument>> users;
    for (const std::shared_ptr<Document> &open : document.workspace().documents()) {
        auto level = std::dynamic_pointer_cast<LevelDocument>(open);
        if (level && level.get() != &document && !layersUsing(*level, *document.legendDocument(), entry).empty())
            users.push_back(std::move(level));
    }
    return users;
}

/// The same for the levels of its folder and its project that are not open. None if the search is cancelled.
std::optional<QStringList> usersOnDisk(const LevelDocument &document, int entry)
{
    if (document.isUntitled() || document.legendDocument()->isUntitled())
        return QStringList();
    Jobs &jobs = document.workspace().jobs();
    const QString title = Tr::tr("Looking through the other levels");
    std::vector<ListedLevel> levels = jobs.wait(title, [path = document.path()] { return levelsAround(path); });
    std::erase_if(levels, [&](const ListedLevel &level) { return document.workspace().find(level.path) != nullptr; });
    for (ListedLevel &level : levels) {
        if (level.images.value(0) == level.path)
            level.legends = QStringList(level.legendPath = legendPathFor(level.path));
    }
    const MatcherPtr matcher = document.legendDocument()->matcher();
    const Result<QStringList> users =
        jobs.wait(title, [&](Progress &progress) { return levelsUsingEntry(levels, matcher, entry, progress); });
    return users ? std::optional(*users) : std::nullopt;
}

QStringList boardsSharingLegend(const LevelDocument &document)
{
    if (document.isUntitled() || document.legendDocument()->isUntitled())
        return {};
    QStringList boards = document.workspace().jobs().wait(Tr::tr("Looking through the other levels"), [&] {
        return boardsAround(document.path(), document.legendDocument()->path());
    });
    for (QString &board : boards)
        board = QFileInfo(board).fileName();
    return boards;
}

enum class Repainting { Cancelled, Nowhere, Here, Everywhere };

Repainting askAboutRepainting(QWidget *parent, const KeyChange &change, bool usedHere, QStringList others,
                              const QStringList &boards)
{
    constexpr int mostNamed = 12;
    const QString question =
        change.newKey ? Tr::tr("Repaint the cells of %1 in its new colour?") : Tr::tr("Erase the cells of %1 too?");
    QString explanation = change.newKey ? Tr::tr("Cells that keep the old colour no longer match the entry.")
                                        : Tr::tr("Cells that are left will have a colour without an entry.");
    std::vector<std::pair<QString, Repainting>> answers{
        {change.newKey ? Tr::tr("Repaint") : Tr::tr("Erase"), Repainting::Here}};
    if (!others.isEmpty()) {
        if (const int more = static_cast<int>(others.size()) - mostNamed; more > 0)
            others = others.first(mostNamed) << Tr::tr("%n more level(s)", nullptr, more);
        explanation += "\n\n" + Tr::tr("It is also used in %1. Levels that change open in tabs, ready to save.")
                                    .arg(QLocale().createSeparatedList(others));
        answers = {{Tr::tr("In All Levels"), Repainting::Everywhere}};
        if (usedHere)
            answers.emplace_back(Tr::tr("In This Level"), Repainting::Here);
    }
    if (!boards.isEmpty())
        explanation += "\n\n" + Tr::tr("The legend also serves %1, whose markers keep the old colour.")
                                    .arg(QLocale().createSeparatedList(boards));
    answers.emplace_back(Tr::tr("Leave the Cells"), Repainting::Nowhere);
    // The first is the default, which must not erase anything.
    if (!change.newKey)
        std::ranges::reverse(answers);
    QStringList labels;
    for (const auto &[label, repainting] : answers)
        labels << label;
    const int answer = ask(parent, question.arg(change.entry.label()), explanation, labels);
    return answer < 0 ? Repainting::Cancelled : answers[answer].second;
}

Level repaintedLevel(const LevelDocument &document, const LegendDocument &legend, const KeyChange &change)
{
    return document.workspace().jobs().wait(change.text, [&] {
        Level level = document.level();
        for (const LayerId id : layersUsing(document, legend, legend.legend().indexOf(change.entry.key))) {
            if (isReadOnly(*level.layer(id)->as<CellLayer>()))
                continue;
            const ColorKey empty =
                erasedKey(document.resolved().source(), id) == ColorKey() ? ColorKey() : change.after.emptyKey();
            const MatchedCells before = document.cellsOf(id);
            level.image(id) = withEntryRepainted(before, before.legend().indexOf(change.entry.key), change.after,
                                                 change.newKey.value_or(empty));
        }
        return level;
    });
}

/// Whether to go on, though some of these levels take such cells from files that are never written.
bool acceptsReadOnlyCells(QWidget *parent, const std::vector<RepaintedLevel> &levels, const LegendDocument &legend,
                          const KeyChange &change)
{
    QStringList files;
    for (const RepaintedLevel &each : levels) {
        for (const LayerId id : layersUsing(*each.document, legend, legend.legend().indexOf(change.entry.key))) {
            if (const CellLayer &layer = *each.document->level().layer(id)->as<CellLayer>(); isReadOnly(layer))
                files << QFileInfo(layer.imagePath).fileName();
        }
    }
    files.removeDuplicates();
    return files.isEmpty() ||
           ask(parent, Tr::tr("The cells in %1 cannot be repainted.").arg(QLocale().createSeparatedList(files)),
               Tr::tr("Aseprite and OpenRaster files are only read. Change the colour in the program that made them."),
               {Tr::tr("Repaint the Others")}) == 0;
}

} // namespace

CellSet cellsOfEntry(const LevelDocument &document, int entry)
{
    return document.workspace().jobs().wait(
        Tr::tr("Finding the cells"), [&] { return cellsUsingEntry(document.cellsOf(document.cellLayer()), entry); });
}

void repaintCells(LevelDocument &document, const QString &text, const CellSet &cells, const ColorKey &key, QRgb fill)
{
    CellImage level = document.cells();
    if (const std::optional<Sample> sample = sampleForKey(level.info, document.legend(), key, fill)) {
        document.workspace().jobs().wait(text, [&] { level.cells.paint(cells, *sample); });
        document.editCells(text, level);
    }
}

void changeKeyAndRepaint(QWidget *parent, const std::shared_ptr<LevelDocument> &level, const KeyChange &change)
{
    LevelDocument &document = *level;
    const std::shared_ptr<LegendDocument> legend = document.legendDocument();
    Workspace &workspace = document.workspace();
    const int entry = document.legend().indexOf(change.entry.key);
    const bool usedHere = !layersUsing(document, *legend, entry).empty();
    std::vector<std::shared_ptr<LevelDocument>> others = openUsers(document, entry);
    const std::optional<QStringList> files = usersOnDisk(document, entry);
    if (!files)
        return;
    QStringList names;
    for (const std::shared_ptr<LevelDocument> &other : others)
        names << other->title();
    for (const QString &file : *files)
        names << QFileInfo(file).fileName();
    const Repainting where = usedHere || !names.isEmpty()
                                 ? askAboutRepainting(parent, change, usedHere, names, boardsSharingLegend(document))
                                 : Repainting::Nowhere;
    if (where == Repainting::Cancelled)
        return;
    if (where == Repainting::Nowhere) {
        legend->edit(document, change.text, change.after);
        return;
    }
    std::vector<RepaintedLevel> repainted{{level, repaintedLevel(document, *legend, change)}};
    if (where == Repainting::Everywhere) {
        for (const QString &file : *files)
            others.push_back(std::dynamic_pointer_cast<LevelDocument>(workspace.showFile(file, LevelDocument::kindId)));
        workspace.show(level);
        // A level that cannot be opened has said why, and would be left with the old colour.
        if (std::ranges::count(others, nullptr) > 0)
            return;
        for (const std::shared_ptr<LevelDocument> &other : others)
            repainted.push_back({other, repaintedLevel(*other, *legend, change)});
    }
    if (acceptsReadOnlyCells(parent, repainted, *legend, change))
        pushSharedRepaint(legend, change, repainted);
}

} // namespace tw
