#include "ui/level/sheet/sheet_intake.h"

#include "core/art/autotile.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/legend/unused_keys.h"
#include "ui/common/dialogs.h"
#include "ui/level/layers/layer_properties.h"
#include "ui/level/level_editor.h"
#include "ui/level/sheet/sheet_dialog.h"

#include <QFileInfo>
#include <QTimer>

#include <algorithm>

namespace tw {
namespace {

/// The `order` of a blob sheet of this many columns and rows, if it is one that is known.
std::optional<std::vector<int>> knownBlobOrder(QSize layout)
{
    if (layout == sheetLayout(Autotile::Blob))
        return std::vector<int>();
    if (layout == QSize(7, 7))
        return blobOrder(BlobLayout::SevenBySeven);
    return layout == QSize(8, 6) ? std::optional(blobOrder(BlobLayout::GameMaker)) : std::nullopt;
}

/// Only layouts that little else has are taken for autotiles, unless the sheet was dropped on an entry.
Autotile likelyAutotile(QSize layout, bool forEntry)
{
    if (layout == sheetLayout(Autotile::Blob) || (forEntry && knownBlobOrder(layout)))
        return Autotile::Blob;
    for (const Autotile autotile : {Autotile::Edges, Autotile::Quarters}) {
        if (forEntry && layout == sheetLayout(autotile))
            return autotile;
    }
    return Autotile::None;
}

void giveSheet(LegendEntry &entry, const QString &art, const SheetUse &use)
{
    entry.art = art;
    entry.frame.reset();
    entry.autotile = use.autotile;
    entry.flips = use.flips;
    entry.order = use.autotile == Autotile::Blob ? knownBlobOrder(use.grid.layout()).value_or(std::vector<int>())
                                                 : std::vector<int>();
    entry.sheet.reset();
    // Without `sheet`, the standard layouts need no version 2.
    const bool isStandard = use.kind == SheetUse::Kind::Autotiles && use.grid.layout() == sheetLayout(use.autotile) &&
                            use.grid.divides() && use.grid.margin + use.grid.spacing == 0;
    if (use.kind != SheetUse::Kind::OnePicture && !isStandard)
        entry.sheet = SheetCut{use.grid.piece, use.grid.margin, use.grid.spacing};
}

} // namespace

SheetIntake::SheetIntake(LevelEditor &editor, QObject *parent)
    : QObject(parent), m_editor(editor), m_reading(editor.workspace().jobs())
{
}

void SheetIntake::chooseSheet()
{
    const QString legend = m_editor.legend().legend().path;
    const QString path = askOpenPath(&m_editor, Tr::tr("Choose a Sheet"), pictureFilters(),
                                     legend.isEmpty() ? QString() : QFileInfo(legend).path());
    if (!path.isEmpty())
        take(path, false);
}

void SheetIntake::take(const QString &path, bool forChosen)
{
    LegendControls &legend = m_editor.legend();
    const std::optional<ColorKey> entry = forChosen ? std::optional(legend.chosen()->key) : std::nullopt;
    if (!hasPictureExtension(path) || QFileInfo(path).isDir()) {
        apply(path, {.kind = SheetUse::Kind::OnePicture, .flips = false}, entry);
        return;
    }
    const LevelDocument &level = m_editor.level();
    const bool knowsCell = legend.legend().cell || !level.legendOf(level.cellLayer()).art().art()->pieces.empty();
    const auto examine = [path, cell = knowsCell ? std::optional(level.cellGrid().cell) : std::nullopt](Progress &) {
        return readPicture(path).map(
            [&](const QImage &picture) { return Examined{picture, guessSheet(picture, cell)}; });
    };
    m_reading.start(Tr::tr("Reading art"), examine, [this, path, entry](const Result<Examined> &examined) {
        const int index = entry ? m_editor.legend().legend().indexOf(*entry) : -1;
        if (index >= 0 && (!examined || !examined->guess.looksLikeSheet || entry->isPattern())) {
            m_editor.legend().choose(index);
            m_editor.art().controls().assign(path);
        } else if (!examined) {
            m_editor.level().notices().show(Notice::of("sheet", examined.error()));
        } else {
            // A dialog must not hold up the results of other jobs.
            QTimer::singleShot(0, this, [this, path, examined, entry] { ask(path, *examined, entry); });
        }
    });
}

void SheetIntake::ask(const QString &path, const Examined &examined, std::optional<ColorKey> entry)
{
    const Legend &legend = m_editor.legend().legend();
    const int index = entry ? legend.indexOf(*entry) : -1;
    const SheetUse guess{.grid = examined.guess.grid,
                         .autotile = likelyAutotile(examined.guess.grid.layout(), index >= 0)};
    if (const std::optional<SheetUse> use = askSheetUse(&m_editor, examined.picture, QFileInfo(path).fileName(), guess,
                                                        index >= 0 ? legend.entries[index].label() : QString()))
        apply(path, *use, entry);
}

void SheetIntake::apply(const QString &path, const SheetUse &use, std::optional<ColorKey> entry)
{
    LegendControls &controls = m_editor.legend();
    Legend after = controls.legend();
    int index = entry && use.kind != SheetUse::Kind::Pieces ? after.indexOf(*entry) : -1;
    if (index < 0) {
        LegendEntry added{.key = unusedKey(after), .name = documentStem(path), .value = Json(after.nextValue())};
        if (use.kind == SheetUse::Kind::Pieces) {
            const std::optional<ColorKey> range = unusedRange(after, use.grid.count());
            if (!range) {
                m_editor.level().notices().show(
                    {"sheet", Notice::Tone::Warning, Tr::tr("The legend has no free colours for so many pieces.")});
                return;
            }
            added.key = *range;
            added.value = "$rgb";
        }
        index = static_cast<int>(after.entries.size());
        after.entries.push_back(added);
    }
    giveSheet(after.entries[index], after.path.isEmpty() ? path : relativeTo(after.path, path), use);
    const bool needsOrder = use.kind == SheetUse::Kind::Autotiles && after.entries[index].order.empty() &&
                            use.grid.layout() != sheetLayout(use.autotile);
    m_editor.level().notices().close("sheet");
    controls.edit(use.kind == SheetUse::Kind::OnePicture ? Tr::tr("Set Art") : Tr::tr("Add Sheet"),
                  [&after](Legend &legend) { legend = after; });
    controls.choose(index);
    emit m_editor.art().controls().artAssigned();
    if (needsOrder)
        m_editor.art().controls().arrangePieces();
}

} // namespace tw
