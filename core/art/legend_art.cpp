#include "core/art/legend_art.h"

#include "core/art/autotile.h"
#include "core/base/tr.h"
#include "core/legend/matcher.h"

#include <algorithm>

namespace tw {
namespace {

bool picksPiecesByNumber(const LegendEntry &entry)
{
    return entry.sheet && (entry.sheet->index.is_null() ? entry.key.isRange() : entry.sheet->index.is_string());
}

/// A sheet in another layout often divides all the same, and only the shape of its pieces gives it away.
void checkAutotileShapes(const Legend &legend, bool isVersion2, const LegendArt &art, LegendLines &lines,
                         Diagnostics &found)
{
    for (size_t index = 0; index < legend.entries.size(); ++index) {
        const LegendEntry &entry = legend.entries[index];
        const ArtPiece *piece = art.typicalPiece(art.entries[index]);
        if (entry.autotile == Autotile::None || !piece || (entry.sheet && entry.sheet->size.isValid()))
            continue;
        const QSize size = piece->size();
        if (qint64{size.width()} * art.cell.height() == qint64{size.height()} * art.cell.width())
            continue;
        found.push_back({isVersion2 ? Severity::Warning : Severity::Note, legend.path, lines.of(entry, "autotile"),
                         Tr::tr("the pieces of %1 come out %2 pixels, another shape than the cell's %3, since a "
                                "layout of %4 is expected")
                             .arg(piece->file.path, pixelSizeText(size), pixelSizeText(art.cell),
                                  pixelSizeText(sheetLayout(entry.autotile))),
                         Tr::tr("for another layout, give the sheet's \"size\" and an \"order\"")});
    }
}

void checkUnderKeys(const Legend &legend, LegendLines &lines, Diagnostics &found)
{
    std::optional<Matcher> matcher;
    for (const LegendEntry &entry : legend.entries) {
        if (!entry.under)
            continue;
        if (!matcher)
            matcher.emplace(legend);
        if (matcher->matchKey(*entry.under).entries.empty())
            found.push_back(warning(
                legend.path, lines.of(entry, "under"),
                Tr::tr("\"%1\" is to be drawn over %2, which has no entry").arg(entry.label(), entry.under->toString()),
                Tr::tr("give \"under\" the key of an entry")));
    }
}

} // namespace

const ArtPiece *LegendArt::typicalPiece(const EntryPieces &owner) const
{
    if (owner.variations == 0)
        return nullptr;
    const ArtPiece &piece = pieces[owner.firstPiece + typicalFrame(owner.autotile)];
    return piece.isMissing() ? nullptr : &piece;
}

LegendArtPtr loadLegendArt(const Legend &legend, const ArtCaches &caches, Progress &progress)
{
    const bool isVersion2 = legend.isVersion2();
    ArtReader reader(caches, progress, {legend.tileSize, isVersion2, legend.cell});
    LegendLines lines(legend);
    LegendArt art{.cache = caches.pieces};
    for (const LegendEntry &entry : legend.entries) {
        const auto lineOf = [&](const char *key) { return lines.of(entry, key); };
        art.entries.push_back(
            entry.art.isEmpty()
                ? EntryPieces()
                : reader.read(entry, {legend.path, entry.label(), lineOf, picksPiecesByNumber(entry)}, art.pieces));
    }
    // A door of two cells says nothing about the size of one.
    art.cell = legend.cell.value_or(reader.firstCell().value_or(cellWithoutArt));
    for (const ObjectType &type : legend.types) {
        const auto lineOf = [&](const char *key) { return lines.of(type, key); };
        art.types.push_back(reader.read(type, {legend.path, type.name, lineOf}, art.pieces));
    }
    for (const ArtPiece &piece : art.pieces)
        art.largestPiece = art.largestPiece.expandedTo(piece.size());
    checkAutotileShapes(legend, isVersion2, art, lines, reader.outcome.diagnostics);
    checkUnderKeys(legend, lines, reader.outcome.diagnostics);
    art.outcome = reader.finish();
    return std::make_shared<const LegendArt>(std::move(art));
}

bool isCutAlike(const EntryArt &left, const EntryArt &right)
{
    return left.frame == right.frame && left.autotile == right.autotile && left.sheet == right.sheet &&
           left.order == right.order && left.colorKey == right.colorKey;
}

bool isCutAlike(const LegendEntry &left, const LegendEntry &right)
{
    return isCutAlike(static_cast<const EntryArt &>(left), right) &&
           picksPiecesByNumber(left) == picksPiecesByNumber(right);
}

bool hasSameArt(const Legend &left, const Legend &right)
{
    const auto sameArt = [](const auto &a, const auto &b) {
        return a.art == b.art && a.under == b.under && isCutAlike(a, b);
    };
    return left.path == right.path && left.cell == right.cell && left.tileSize == right.tileSize &&
           std::ranges::equal(left.entries, right.entries, sameArt) &&
           std::ranges::equal(left.types, right.types, sameArt) &&
           (!left.tileSize || left.isVersion2() == right.isVersion2());
}

const JsonFile &LegendLines::file()
{
    if (!m_file) {
        m_file = readJsonFile(m_path).value_or(JsonFile());
        if (m_file->root.contains("colors"))
            for (const auto &[spelled, entry] : m_file->root.at("colors").items())
                if (const std::optional<ColorKey> key = ColorKey::parse(QString::fromStdString(spelled)))
                    m_spelledKeys.insert(*key, spelled);
    }
    return *m_file;
}

int LegendLines::of(const LegendEntry &entry, const char *key)
{
    const JsonFile &json = file();
    return m_spelledKeys.contains(entry.key) ? json.lineOf({"colors", m_spelledKeys[entry.key], key}) : 0;
}

int LegendLines::of(const ObjectType &type, const char *key)
{
    return file().lineOf({"types", type.name.toStdString(), key});
}

} // namespace tw
