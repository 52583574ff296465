#include "ui/art/art_controls.h"

#include "core/art/sheet_guess.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/tile/file/tile_file.h"
#include "ui/art/art_properties.h"
#include "ui/art/entry_drops.h"
#include "ui/art/frame_picker.h"
#include "ui/art/order_dialog.h"
#include "ui/common/dialogs.h"
#include "ui/legend/legend_palette.h"
#include "ui/shell/editor.h"

#include <QFileInfo>
#include <QListView>

#include <algorithm>

namespace tw {
namespace {

constexpr const char *sheetNotice = "art.sheet";

QStringList artFilters()
{
    QStringList patterns{u'*' + tileFileEnding.toString()};
    for (const QString &extension : imageExtensions() + layeredImageExtensions())
        patterns.append("*." + extension);
    return {fileFilter(Tr::tr("Images and Tile Files"), patterns)};
}

bool hasBlobProportions(QSize size)
{
    return size.width() == 3 * size.height() && size.height() % 4 == 0 && size.height() >= 32;
}

/// `cell` is that of the legend's other art, if it has any.
bool seemsToBeSheet(const QImage &picture, std::optional<QSize> cell)
{
    if (cell)
        return picture.size() != *cell && picture.width() % cell->width() == 0 &&
               picture.height() % cell->height() == 0;
    return hasBlobProportions(picture.size()) || guessSheet(picture, cell).looksLikeSheet;
}

/// All of the first file of some art, before any frame is cut from it.
Result<QImage> wholeSheetOf(Legend legend, const LegendEntry &entry, const ArtCaches &caches, Progress &progress)
{
    legend.entries = {{EntryArt{.art = entry.art, .colorKey = entry.colorKey}}};
    legend.types.clear();
    const LegendArtPtr art = loadLegendArt(legend, caches, progress);
    if (art->pieces.empty())
        return fail(art->outcome.diagnostics.back());
    const ArtPiece &whole = art->pieces.front();
    return art->cache->sprite(whole, whole.frame.size()).map([](const SpritePtr &sprite) { return sprite->toImage(); });
}

} // namespace

ArtControls::ArtControls(LegendControls &legend, const ArtLoader &loader) : m_legend(legend), m_loader(&loader)
{
    const auto add = [this](const char *id, const QString &text, const std::function<void()> &run,
                            const ActionSet::Condition &possible) {
        m_legend.editor().commands().add({.id = id, .text = text, .section = 65, .submenu = Tr::tr("Entry Art")}, run,
                                         possible);
    };
    const auto hasEntry = [this] { return m_legend.chosen() != nullptr; };
    const auto hasArt = [this] { return m_legend.chosen() != nullptr && !m_legend.chosen()->art.isEmpty(); };
    add("art.file", Tr::tr("Choose Art File…"), [this] { chooseFile(); }, hasEntry);
    add("art.folder", Tr::tr("Choose Folder of Variations…"), [this] { chooseFolder(); }, hasEntry);
    add("art.frame", Tr::tr("Pick Frame…"), [this] { pickFrame(); }, hasArt);
    add("art.remove", Tr::tr("Remove Art"), [this] { assign({}); }, hasArt);
}

void ArtControls::acceptDropsOn(LegendPalette &palette)
{
    acceptArtDrops(palette.list(), [this](const QString &path) { assign(path); });
    connect(m_loader, &ArtLoader::loaded, palette.list().viewport(), qOverload<>(&QWidget::update));
}

QString ArtControls::chosenPath() const
{
    return m_legend.chosen() ? m_legend.legend().artPath(*m_legend.chosen()) : QString();
}

const ArtPiece *ArtControls::chosenPiece() const
{
    const LegendArt &art = *m_loader->art();
    const int index = m_legend.chosenIndex();
    const bool has = index >= 0 && index < std::ssize(art.entries) && art.entries[index].variations > 0;
    return has ? &art.pieces[art.entries[index].firstPiece] : nullptr;
}

std::optional<QSize> ArtControls::cellOfOtherArt() const
{
    const LegendArt &art = *m_loader->art();
    for (int index = 0; !m_legend.legend().cell && index < std::ssize(art.entries); ++index)
        if (index != m_legend.chosenIndex() && art.entries[index].variations > 0)
            return art.pieces[art.entries[index].firstPiece].size();
    return m_legend.legend().cell;
}

void ArtControls::assign(const QString &path)
{
    const QString &owner = m_legend.legend().path;
    const QString stored = owner.isEmpty() ? path : relativeTo(owner, path);
    m_legend.editor().document()->notices().close(sheetNotice);
    m_legend.editChosen(path.isEmpty() ? Tr::tr("Remove Art") : Tr::tr("Set Art"), [&](LegendEntry &entry) {
        entry.art = stored;
        entry.frame.reset();
        entry.autotile = Autotile::None;
        entry.order.clear();
        // A sheet that pixels pick from is cut as before, so that its art can be exchanged.
        if (path.isEmpty() || !entry.key.isPattern())
            entry.sheet.reset();
    });
    if (!path.isEmpty()) {
        offerFrame(path);
        emit artAssigned();
    }
}

void ArtControls::offerFrame(const QString &path)
{
    if (!hasPictureExtension(path))
        return;
    const auto measure = [path, cell = cellOfOtherArt()](Progress &) {
        const QImage picture = readPicture(path).value_or(QImage());
        return !picture.isNull() && seemsToBeSheet(picture, cell) ? picture.size() : QSize();
    };
    const auto offer = [this, path, key = m_legend.chosen()->key](QSize size) {
        if (size.isEmpty())
            return;
        const auto pick = [this, key] {
            m_legend.choose(m_legend.legend().indexOf(key));
            pickFrame();
        };
        const auto autotile = [this, key] {
            m_legend.choose(m_legend.legend().indexOf(key));
            m_legend.editor().document()->notices().close(sheetNotice);
            m_legend.editChosen(Tr::tr("Change Autotiling"),
                                [](LegendEntry &entry) { entry.autotile = Autotile::Blob; });
        };
        Notice notice{sheetNotice,
                      Notice::Tone::Information,
                      Tr::tr("%1 looks like a sheet of several sprites.").arg(QFileInfo(path).fileName()),
                      {{Tr::tr("Pick Frame…"), pick}}};
        if (hasBlobProportions(size))
            notice.offers.push_back({Tr::tr("Use as Autotile"), autotile});
        m_legend.editor().document()->notices().show(notice);
    };
    m_legend.editor().workspace().jobs().start(this, {}, measure, offer);
}

void ArtControls::take(const QString &path)
{
    if (m_intake && hasPictureExtension(path))
        m_intake(path);
    else
        assign(path);
}

void ArtControls::chooseFile()
{
    if (const QString path = askOpenPath(&m_legend.editor(), Tr::tr("Choose Art"), artFilters(), chosenPath());
        !path.isEmpty())
        take(path);
}

void ArtControls::chooseFolder()
{
    if (const QString path = askFolder(&m_legend.editor(), Tr::tr("Choose a Folder of Variations"), chosenPath());
        !path.isEmpty())
        assign(path);
}

QImage ArtControls::readChosenSheet()
{
    if (chosenPath().isEmpty())
        return {};
    Editor &editor = m_legend.editor();
    const Legend legend = m_legend.legend();
    const LegendEntry entry = *m_legend.chosen();
    const ArtCaches caches = artCachesOf(editor.workspace());
    const Result<QImage> sheet = editor.workspace().jobs().wait(
        Tr::tr("Reading art"), [&](Progress &progress) { return wholeSheetOf(legend, entry, caches, progress); });
    editor.document()->notices().close(sheetNotice);
    if (!sheet)
        editor.document()->notices().show(Notice::of(sheetNotice, sheet.error()));
    return sheet.value_or(QImage());
}

void ArtControls::arrangePieces()
{
    const QImage sheet = readChosenSheet();
    if (sheet.isNull())
        return;
    OrderDialog dialog(&m_legend.editor(), sheet, *m_legend.chosen(), m_legend.legend().grid);
    if (dialog.exec() == QDialog::Accepted)
        m_legend.editChosen(Tr::tr("Arrange Pieces"), [&](LegendEntry &edited) { dialog.applyTo(edited); });
}

void ArtControls::pickFrame()
{
    const QImage sheet = readChosenSheet();
    if (sheet.isNull())
        return;
    const LegendEntry entry = *m_legend.chosen();
    const bool framesOneSprite = entry.frame && entry.autotile == Autotile::None;
    const QSize grid = framesOneSprite ? entry.frame->size() : cellOfOtherArt().value_or(cellWithoutArt);
    if (const std::optional<QRect> frame = askFrame(&m_legend.editor(), sheet, grid, entry.frame.value_or(QRect())))
        m_legend.editChosen(Tr::tr("Pick Frame"), [&](LegendEntry &edited) { edited.frame = frame; });
}

Properties ArtControls::entryProperties(bool forLevel)
{
    const LegendEntry *entry = m_legend.chosen();
    if (entry == nullptr)
        return {};
    Properties rows{
        Property::path(Tr::tr("Art"), chosenPath(), artFilters(), [this](const QString &path) { take(path); })
            .withBlank(Tr::tr("Drop on the entry"))
            .withTip(Tr::tr("Drop an image, a Tile File or a folder of variations on the entry in the legend"))};
    const auto add = [&rows](const Properties &more) { rows.insert(rows.end(), more.begin(), more.end()); };
    if (entry->frame) {
        const QRect &frame = *entry->frame;
        rows.push_back(Property::readOnly(
            Tr::tr("Frame"),
            Tr::tr("%1x%2 at (%3, %4)").arg(frame.width()).arg(frame.height()).arg(frame.x()).arg(frame.y())));
    }
    const ArtPiece *piece = chosenPiece();
    const bool canBeCut = !entry->art.isEmpty() && (entry->frame || !piece || !piece->file.library);
    if (canBeCut)
        rows.push_back(Property::button(Tr::tr("Pick Frame…"), [this] { pickFrame(); }));
    if (entry->frame)
        rows.push_back(Property::button(Tr::tr("Use Whole Image"), [this] {
            m_legend.editChosen(Tr::tr("Use Whole Image"), [](LegendEntry &edited) { edited.frame.reset(); });
        }));
    if (forLevel && canBeCut)
        add(autotileProperties(m_legend, [this] { arrangePieces(); }));
    if (forLevel)
        add(drawingProperties(m_legend));
    return rows;
}

Properties ArtControls::gridProperties()
{
    return gridAndCellProperties(m_legend, m_loader->art()->cell);
}

} // namespace tw
