#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/legend/keys/key_table.h"
#include "core/legend/variables.h"

namespace tw {
namespace {

// In the order of their enumerations.
const QStringList autotileWords{"none", "edges", "blob", "quarters", "corners", "hex"};
const QStringList anchorWords{"center", "bottom", "bottom-left", "top-left"};
const QStringList gridWords{"square", "hex-pointy", "hex-flat", "isometric", "staggered", "staggered-columns"};
const QStringList staggerWords{"odd", "even"};
const QStringList blendWords{"linear", "srgb"};
// The words from these on came with version 2.
constexpr auto firstNewAutotile = static_cast<int>(Autotile::Quarters);
constexpr auto firstNewGrid = static_cast<int>(GridKind::Isometric);

constexpr int lastPiece = std::numeric_limits<int>::max();

QString readAnimation(SheetPiece &piece, const KeyReader &read)
{
    const auto refusal = [] { return Tr::tr("\"animation\" must be [[piece, milliseconds], ...]"); };
    if (!read.value.is_array())
        return refusal();
    for (const Json &frame : read.value) {
        const std::vector<int> numbers = KeyReader{read.name, frame}.numbers(2, 0, lastPiece);
        if (numbers.empty())
            return refusal();
        piece.animation.push_back({numbers[0], numbers[1]});
    }
    return {};
}

KeyValue animationKey(const SheetPiece &piece)
{
    Json frames = Json::array();
    for (const SheetPiece::Frame &frame : piece.animation)
        frames.push_back(Json::array({frame.piece, frame.milliseconds}));
    return keyIf(!piece.animation.empty(), frames);
}

const KeyTable<SheetPiece> &pieceKeys()
{
    using Own = SheetPiece;
    static const KeyTable<Own> keys{
        {"properties", 2, [](Own &own, const KeyReader &read) { return read.table(own.properties); },
         [](const Own &own) { return keyIf(!own.properties.empty(), own.properties); }},
        {"animation", 2, readAnimation, animationKey},
    };
    return keys;
}

QString readPieces(SheetCut &sheet, const KeyReader &read)
{
    if (!read.value.is_object())
        return Tr::tr("\"pieces\" must hold pieces by their numbers, in braces");
    for (const auto &[name, value] : read.value.items()) {
        const QString written = QString::fromStdString(name);
        bool isNumber = false;
        const int number = written.toInt(&isNumber);
        if (!isNumber || number < 0 || sheet.pieces.contains(number))
            return Tr::tr("\"%1\" is not the number of a further piece").arg(written.left(80));
        SheetPiece &piece = sheet.pieces[number];
        const QString cause = readMembers({written, value}, piece.unknownFields, [&](const KeyReader &member) {
            const std::optional<QString> own = readKey(pieceKeys(), piece, member);
            return own ? own : readKey(roleKeys(), piece.role, member);
        });
        if (!cause.isEmpty())
            return Tr::tr("piece %1: %2").arg(written, cause);
    }
    return {};
}

KeyValue piecesKey(const SheetCut &sheet)
{
    Json pieces = Json::object();
    for (const auto &[number, piece] : sheet.pieces) {
        Json fields = nestedJson(pieceKeys(), piece);
        writeKeys(roleKeys(), piece.role, fields);
        appendMember(pieces, std::to_string(number), std::move(fields));
    }
    return keyIf(!sheet.pieces.empty(), pieces);
}

QString readPieceSize(SheetCut &sheet, const KeyReader &read)
{
    std::optional<QSize> size;
    QString cause = read.size(size);
    sheet.size = size.value_or(QSize());
    return cause;
}

QString readPieceIndex(SheetCut &sheet, const KeyReader &read)
{
    if (!wholeNumber(read.value, 0, lastPiece) && variableOf(read.value, true) == Variable::None)
        return Tr::tr("\"index\" must be a piece's number, or a variable such as \"$n\" or \"$r\"");
    sheet.index = read.value;
    return {};
}

const KeyTable<SheetCut> &sheetKeys()
{
    using Own = SheetCut;
    static const KeyTable<Own> keys{
        {"size", 2, readPieceSize,
         [](const Own &own) { return pairKey(own.size.isValid(), own.size.width(), own.size.height()); }},
        {"margin", 2, [](Own &own, const KeyReader &read) { return read.number(own.margin, 0, limits::imageSide); },
         [](const Own &own) { return keyIf(own.margin != 0, own.margin); }},
        {"spacing", 2, [](Own &own, const KeyReader &read) { return read.number(own.spacing, 0, limits::imageSide); },
         [](const Own &own) { return keyIf(own.spacing != 0, own.spacing); }},
        {"index", 2, readPieceIndex, [](const Own &own) { return keyIf(!own.index.is_null(), own.index); }},
        {"pieces", 2, readPieces, piecesKey},
    };
    return keys;
}

KeyValue frameKey(const EntryArt &art)
{
    const QRect frame = art.frame.value_or(QRect());
    return keyIf(art.frame.has_value(), Json::array({frame.x(), frame.y(), frame.width(), frame.height()}));
}

KeyValue colorValueKey(std::optional<QRgb> color)
{
    return textKey(color ? colorText(*color) : QString());
}

QString readPieceOrder(EntryArt &art, const KeyReader &read)
{
    art.order = read.numbers(read.value.size(), 0, lastPiece);
    if (!read.value.is_array() || art.order.size() != read.value.size())
        return Tr::tr("\"order\" must be a list of piece numbers");
    return {};
}

QString readJoins(EntryArt &art, const KeyReader &read)
{
    art.joins = read.value.is_array() ? read.value : Json::array({read.value});
    return {};
}

} // namespace

QString readSheet(SheetCut &sheet, const KeyReader &read)
{
    return readNested(sheetKeys(), sheet, read);
}

Json sheetJson(const SheetCut &sheet)
{
    return nestedJson(sheetKeys(), sheet);
}

const KeyTable<EntryArt> &artKeys()
{
    using Own = EntryArt;
    static const KeyTable<Own> keys{
        {"art", 1, [](Own &own, const KeyReader &read) { return read.text(own.art); },
         [](const Own &own) { return textKey(own.art); }},
        {"frame", 1, [](Own &own, const KeyReader &read) { return read.frame(own.frame); }, frameKey},
        {"autotile", 1,
         [](Own &own, const KeyReader &read) { return read.word(own.autotile, autotileWords, firstNewAutotile); },
         [](const Own &own) { return wordKey(own.autotile, autotileWords); },
         [](const Own &own) { return static_cast<int>(own.autotile) >= firstNewAutotile; }},
        {"sheet", 2, [](Own &own, const KeyReader &read) { return readSheet(own.sheet.emplace(), read); },
         [](const Own &own) { return keyIf(own.sheet.has_value(), own.sheet ? sheetJson(*own.sheet) : Json()); }},
        {"flips", 2, [](Own &own, const KeyReader &read) { return read.flag(own.flips); },
         [](const Own &own) { return keyIf(own.flips, true); }},
        {"order", 2, readPieceOrder, [](const Own &own) { return keyIf(!own.order.empty(), own.order); }},
        {"joins", 2, readJoins, [](const Own &own) { return keyIf(!own.joins.empty(), own.joins); }},
        {"anchor", 2, [](Own &own, const KeyReader &read) { return read.word(own.anchor, anchorWords); },
         [](const Own &own) { return wordKey(own.anchor, anchorWords); }},
        {"offset", 2, [](Own &own, const KeyReader &read) { return read.offset(own.offset); },
         [](const Own &own) { return pairKey(!own.offset.isNull(), own.offset.x(), own.offset.y()); }},
        {"color_key", 2, [](Own &own, const KeyReader &read) { return read.color(own.colorKey); },
         [](const Own &own) { return colorValueKey(own.colorKey); }},
        {"under", 2, [](Own &own, const KeyReader &read) { return read.key(own.under); },
         [](const Own &own) { return textKey(own.under ? own.under->toString() : QString()); }},
        {"draw", 2, [](Own &own, const KeyReader &read) { return read.flag(own.draw); },
         [](const Own &own) { return keyIf(!own.draw, false); }},
    };
    return keys;
}

const KeyTable<LegendSettings> &artSettingKeys()
{
    using Own = LegendSettings;
    static const KeyTable<Own> keys{
        {"grid", 1, [](Own &own, const KeyReader &read) { return read.word(own.grid.kind, gridWords, firstNewGrid); },
         [](const Own &own) { return wordKey(own.grid.kind, gridWords); },
         [](const Own &own) { return static_cast<int>(own.grid.kind) >= firstNewGrid; }},
        {"stagger", 2, [](Own &own, const KeyReader &read) { return read.word(own.grid.stagger, staggerWords); },
         [](const Own &own) { return wordKey(own.grid.stagger, staggerWords); }},
        {"side", 2, [](Own &own, const KeyReader &read) { return read.number(own.grid.side, 0, limits::imageSide); },
         [](const Own &own) { return numberKey(own.grid.side); }},
        {"cell", 1, [](Own &own, const KeyReader &read) { return read.size(own.cell); },
         [](const Own &own) { return own.cell ? pairKey(true, own.cell->width(), own.cell->height()) : KeyValue(); }},
        {"tile_size", 1,
         [](Own &own, const KeyReader &read) { return read.number(own.tileSize, 1, limits::imageSide); },
         [](const Own &own) { return numberKey(own.tileSize); }},
        {"background", 2, [](Own &own, const KeyReader &read) { return read.color(own.background); },
         [](const Own &own) { return colorValueKey(own.background); }},
        {"blend", 2, [](Own &own, const KeyReader &read) { return read.word(own.blend, blendWords); },
         [](const Own &own) { return wordKey(own.blend, blendWords); }},
    };
    return keys;
}

} // namespace tw
