#include "core/formats/tiled/reading/tile_palette.h"

#include "core/base/tr.h"

#include <algorithm>

namespace tw::tiled {
namespace {

constexpr size_t mostTurnedHexes = 1 << 14;

LegendEntry entryOfNumbers(quint32 first, quint32 last, EntryArt art, const QString &name)
{
    LegendEntry entry;
    static_cast<EntryArt &>(entry) = std::move(art);
    entry.key = {ColorKey::Kind::Rgb, alphaChannel | first};
    entry.name = name;
    entry.value = first;
    entry.flips = true;
    if (last > first) {
        entry.key.last = alphaChannel | last;
        entry.value = "$rgb";
    }
    return entry;
}

QString nameOfTile(const Tileset &tileset, int id)
{
    const Node tile = tileset.tile(id);
    if (!tile.type().isEmpty())
        return tile.type();
    const QString file = tile.text("image").replace('\\', '/').section('/', -1).section('.', 0, -2);
    return file.isEmpty() ? tileset.name() + ' ' + QString::number(id) : file;
}

} // namespace

Status TilePalette::add(Node reference, QSize cell)
{
    const int first = reference.integer("firstgid", 1);
    if (first < 1 || std::cmp_greater(first, lastNumber))
        return fail(m_file, reference.line(),
                    Tr::tr("a tile's number must be from 1 up to the limit of %1").arg(lastNumber));
    Result<Tileset> tileset = Tileset::read(reference, m_file, cell, m_files);
    TW_TRY(tileset);
    m_tilesets.insert_or_assign(first, std::move(*tileset));
    return {};
}

std::optional<TilePalette::Tile> TilePalette::find(quint32 gid) const
{
    const quint32 number = gid & gidNumberMask;
    auto owner = m_tilesets.upper_bound(number);
    if (owner == m_tilesets.begin())
        return {};
    --owner;
    const auto id = static_cast<int>(number - owner->first);
    return owner->second.has(id) ? std::optional(Tile{&owner->second, id}) : std::nullopt;
}

void TilePalette::paint(std::span<quint32> row)
{
    const quint32 rareFlags = m_hasHexes ? FlipDiagonal | Turn120 : 0;
    quint32 lastGid = 0;
    QRgb color = 0;
    for (quint32 &cell : row) {
        if (cell != lastGid) {
            lastGid = cell;
            const quint32 number = cell & gidNumberMask;
            if (number == 0 || number > lastNumber || (cell & rareFlags) != 0) {
                color = colorOfRare(cell);
            } else {
                if (number >= m_used.size())
                    m_used.resize(number + 1);
                m_used[number] = 1;
                color = static_cast<quint32>(255 - turnOfGid(cell)) << 24 | number;
            }
        }
        cell = color;
    }
}

QRgb TilePalette::colorOfRare(quint32 gid)
{
    const quint32 number = gid & gidNumberMask;
    m_isPastLimit |= number > lastNumber;
    if (number == 0 || m_isPastLimit || m_turned.size() > mostTurnedHexes)
        return 0;
    return m_turned.try_emplace(gid, alphaChannel | (lastNumber + 1 + m_turned.size())).first->second;
}

std::vector<quint32> TilePalette::missingNumbers() const
{
    std::vector<quint32> missing;
    for (quint32 number = 1; number < m_used.size(); ++number) {
        if (m_used[number] != 0 && !find(number))
            missing.push_back(number);
    }
    return missing;
}

Status TilePalette::finish() const
{
    if (m_isPastLimit)
        return fail(m_file, Tr::tr("a tile's number must be from 1 up to the limit of %1").arg(lastNumber));
    if (m_turned.size() > mostTurnedHexes)
        return fail(m_file, Tr::tr("there are more kinds of turned hexes than the limit of %1").arg(mostTurnedHexes));
    if (const std::vector<quint32> missing = missingNumbers(); !missing.empty())
        m_files.project().lose(Tr::tr("tiles that no tileset has keep their numbers, and draw nothing"), m_file, 0,
                               Tr::tr("tile %1").arg(missing.front()));
    if (!m_turned.empty())
        m_files.project().lose(Tr::tr("hexes that are turned by 60 or 120 degrees became pieces of their own"), m_file);
    return {};
}

bool TilePalette::overlaps(QSize cell) const
{
    for (quint32 number = 1; number < m_used.size(); ++number) {
        const std::optional<Tile> tile = m_used[number] != 0 ? find(number) : std::nullopt;
        if (tile && cell.expandedTo(tile->tileset->sizeOf(tile->id)) != cell)
            return true;
    }
    return false;
}

Status TilePalette::addEntries(quint32 first, quint32 end, const Tileset &tileset, QRgb tint,
                               std::vector<LegendEntry> &entries) const
{
    const Result<std::optional<EntryArt>> sheet = tileset.sheetArt(tint);
    TW_TRY(sheet);
    if (*sheet) {
        entries.push_back(entryOfNumbers(first, std::min(end, first + tileset.count()) - 1, **sheet, tileset.name()));
        return {};
    }
    // Of a sheet that is stretched to the grid, each tile needs a picture, so only those in use get one.
    std::vector<int> ids = tileset.ids();
    for (int id = 0; id < tileset.count() && first + id < m_used.size(); ++id) {
        if (m_used[first + id] != 0)
            ids.push_back(id);
    }
    for (const int id : ids) {
        if (std::cmp_greater_equal(id, end - first))
            break;
        const Result<EntryArt> art = tileset.cellArt(id, tint);
        TW_TRY(art);
        entries.push_back(entryOfNumbers(first + id, first + id, *art, nameOfTile(tileset, id)));
    }
    return {};
}

Result<std::vector<LegendEntry>> TilePalette::entries(QRgb tint) const
{
    std::vector<LegendEntry> entries;
    for (auto each = m_tilesets.begin(); each != m_tilesets.end(); ++each) {
        const auto next = std::next(each);
        TW_TRY(addEntries(each->first, next == m_tilesets.end() ? lastNumber + 1 : next->first, each->second, tint,
                          entries));
    }
    const EntryArt blank{.draw = false};
    for (const auto &[gid, color] : m_turned) {
        const std::optional<Tile> tile = find(gid);
        const Result<EntryArt> art = tile ? tile->tileset->turnedArt(tile->id, gid & ~gidNumberMask, tint) : blank;
        TW_TRY(art);
        entries.push_back(entryOfNumbers(color & RGB_MASK, 0, *art,
                                         tile ? nameOfTile(*tile->tileset, tile->id) + " turned" : "missing"));
        entries.back().value = gid;
        entries.back().flips = false;
    }
    // One entry for each gap between tiles that exist.
    const std::vector<quint32> missing = missingNumbers();
    for (size_t at = 0; at < missing.size();) {
        const quint32 first = missing[at++];
        for (quint32 number = first; at < missing.size() && !find(number); ++number)
            at += number == missing[at] ? 1 : 0;
        entries.push_back(entryOfNumbers(first, missing[at - 1], blank, "missing"));
    }
    for (LegendEntry &entry : entries) {
        if (!entry.art.isEmpty())
            entry.art = m_files.project().storedName(entry.art);
    }
    return entries;
}

} // namespace tw::tiled
