#include "core/formats/tiled/reading/tiled_document.h"

#include "core/base/json/json_pieces.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/formats/tiled/reading/tmx_parser.h"

#include <QStringConverter>

#include <algorithm>
#include <cmath>

namespace tw::tiled {
namespace {

/// Moves each `"data": [numbers]` to the document's lists, and leaves its index and its line ends.
QByteArray withoutCellLists(const QByteArray &bytes, Document &document)
{
    constexpr std::string_view key = "\"data\"";
    const std::string_view text(bytes.constData(), bytes.size());
    QByteArray rest;
    size_t copied = 0;
    for (size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
        const size_t open = text.find_first_not_of(": \t\r\n", at + key.size());
        if (open == std::string_view::npos || text[open] != '[' ||
            text.substr(at, open - at).find(':') == std::string_view::npos)
            continue;
        const size_t close = text.find(']', open);
        if (close == std::string_view::npos)
            break;
        const std::string_view list = text.substr(open + 1, close - open - 1);
        std::vector<quint32> cells;
        cells.reserve(std::ranges::count(list, ',') + 1);
        at = close;
        if (!appendCellNumbers(list, cells))
            continue;
        rest.append(bytes.sliced(static_cast<qsizetype>(copied), static_cast<qsizetype>(open - copied)));
        rest.append(QByteArray::number(std::ssize(document.cellLists))).append(std::ranges::count(list, '\n'), '\n');
        document.cellLists.push_back(std::move(cells));
        copied = close + 1;
    }
    return rest.append(bytes.sliced(static_cast<qsizetype>(copied)));
}

Status parseTiledJson(QByteArray bytes, Document &document)
{
    bytes = withoutCellLists(bytes, document);
    const auto noteLine = [](const JsonPath &list, Json &item, int line) {
        const std::string_view name = list.empty() ? std::string_view() : list.back();
        if (item.is_object() &&
            (name == "layers" || name == "objects" || name == "tilesets" || name == "tiles" || name == "maps"))
            item[Node::lineKey] = line;
        return Status();
    };
    Result<JsonFile> parsed = parseJsonInPieces(bytes, document.path, {limits::nesting, noteLine});
    TW_TRY(parsed);
    document.root = std::move(parsed->root);
    return {};
}

} // namespace

Node Node::operator[](const char *key) const
{
    const auto found = m_json->find(key);
    return found == m_json->end() ? Node() : Node(*found);
}

const Json::array_t &Node::list(const char *key) const
{
    static const Json::array_t none;
    const Json &value = (*this)[key].json();
    return value.is_array() ? value.get_ref<const Json::array_t &>() : none;
}

QString Node::text(const char *key) const
{
    return has(key) ? displayText((*this)[key].json()) : QString();
}

double Node::number(const char *key, double missing) const
{
    const Json &value = (*this)[key].json();
    bool isNumber = value.is_number();
    const double found = isNumber ? value.get<double>() : text(key).toDouble(&isNumber);
    return isNumber && std::isfinite(found) ? found : missing;
}

int Node::integer(const char *key, int missing) const
{
    return static_cast<int>(std::clamp(number(key, missing), -0x1p29, 0x1p29));
}

bool Node::flag(const char *key, bool missing) const
{
    return has(key) ? text(key) != "0" && text(key).compare("false", Qt::CaseInsensitive) != 0 : missing;
}

std::optional<QRgb> Node::color(const char *key) const
{
    const QString digits = text(key).remove('#');
    bool isNumber = false;
    const QRgb value = digits.toUInt(&isNumber, 16);
    if (!isNumber || (digits.size() != 6 && digits.size() != 8))
        return {};
    return digits.size() == 6 ? value | ~RGB_MASK : value;
}

Result<Document> parseDocument(QByteArray bytes, const QString &path)
{
    Document document{path, {}, {}};
    const bool hadMark = QStringConverter::encodingForData(bytes).has_value();
    if (hadMark) {
        const Result<TextFile> decoded = decodeText(bytes, path);
        TW_TRY(decoded);
        bytes = decoded->text.toUtf8();
    }
    const bool isXml = bytes.left(4096).trimmed().startsWith('<');
    TW_TRY(isXml ? parseTmx(bytes, hadMark, document) : parseTiledJson(std::move(bytes), document));
    if (!document.root.is_object())
        return fail(path, Tr::tr("this is not one of Tiled's files"));
    return document;
}

} // namespace tw::tiled
