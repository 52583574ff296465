#include "core/board/board_file.h"

#include "core/base/files/paths.h"
#include "core/base/json/json_comments.h"
#include "core/base/limits.h"
#include "core/base/suggestion.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/board/board_items.h"
#include "core/board/board_options.h"
#include "core/board/squares/square_links.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>
#include <array>

namespace tw {
namespace {

constexpr std::array<std::pair<const char *, QString Board::*>, 3> boardPathKeys{
    {{"point_map", &Board::pointMap}, {"backdrop", &Board::backdrop}, {"legend", &Board::legend}}};

class BoardParser {
public:
    BoardParser(const JsonFile &json, const QString &file, Diagnostics &warnings) : m_json(json), m_warnings(warnings)
    {
        m_board.path = file;
    }

    Result<Board> parse()
    {
        const Json &root = m_json.root;
        if (!root.is_object())
            return fail(m_board.path, m_json.lineOf({}), Tr::tr("a board file must be a JSON object"));
        // First, since a newer file may have anything in its other keys.
        for (const auto &[key, value] : root.items()) {
            if (lowered(key) == "version")
                TW_TRY(checkVersion(key, value));
        }
        for (const auto &[key, value] : root.items())
            TW_TRY(readKey(key, value));
        m_board.options.startFollows = m_board.options.endFollows = {true};
        m_board.comments = m_json.comments;
        // Edits renumber the items of a list, which would leave a comment beside the wrong one.
        for (JsonComment &comment : m_board.comments) {
            if (!comment.path.empty() && root.at(comment.path[0]).is_array() &&
                (comment.path.size() > 1 || comment.place == JsonComment::Place::Below))
                comment = {{comment.path[0]}, JsonComment::Place::Above, comment.text};
        }
        return std::move(m_board);
    }

private:
    static QString lowered(const std::string &key) { return QString::fromStdString(key).toLower(); }

    [[nodiscard]] Status refuse(const JsonPath &path, const std::string &key, const QString &expected) const
    {
        return fail(m_board.path, m_json.lineOf(path),
                    QString("\"%1\": %2").arg(QString::fromStdString(key), expected));
    }

    [[nodiscard]] Status checkVersion(const std::string &key, const Json &value) const
    {
        if (!value.is_number() || value < 1)
            return refuse({key}, key, Tr::tr("expected a whole number from %1 to %2").arg(1).arg(boardVersion));
        if (wholeNumber(value, 1, boardVersion))
            return {};
        return fail(m_board.path, m_json.lineOf({key}),
                    Tr::tr("the board file has version %1, but this program reads only up to version %2")
                        .arg(displayText(value), QString::number(boardVersion)),
                    Tr::tr("update Tilewright"));
    }

    Status readKey(const std::string &key, const Json &value)
    {
        const QString name = lowered(key);
        for (const auto &[pathKey, member] : boardPathKeys) {
            if (name != pathKey)
                continue;
            m_board.*member = value.is_string() ? resolveBeside(m_board.path, displayText(value)) : QString();
            return value.is_string() || value.is_null() ? Status() : refuse({key}, key, Tr::tr("expected a path"));
        }
        if (boardOptionNames().contains(name)) {
            const QString refusal = setBoardOption(m_board.options, name, value);
            return refusal.isEmpty() ? Status() : refuse({key}, key, refusal);
        }
        if (name == "corrections" || name == "order")
            return readList(key, value, name == "order" ? &BoardParser::readRun : &BoardParser::readCorrection);
        if (name == "links" || name == "markers")
            return readList(key, value, name == "links" ? &BoardParser::readLink : &BoardParser::readMarker);
        if (name == "last_id") {
            const std::optional<int> last = wholeNumber(value, 0, largestSquareId);
            m_board.lastId = std::max(m_board.lastId, last.value_or(0));
            return last ? Status()
                        : refuse({key}, key,
                                 Tr::tr("expected a whole number from %1 to %2").arg(0).arg(largestSquareId));
        }
        if (name != "version")
            keepUnknown(key, value);
        return {};
    }

    void keepUnknown(const std::string &key, const Json &value)
    {
        appendMember(m_board.unknownFields, key, value);
        constexpr size_t mostWarnings = 20;
        if (m_board.unknownFields.size() > mostWarnings)
            return;
        const QStringList known = boardOptionNames() << "point_map" << "backdrop" << "legend" << "corrections"
                                                     << "order" << "links" << "markers" << "last_id";
        m_warnings.push_back(warning(m_board.path, m_json.lineOf({key}),
                                     Tr::tr("unknown key \"%1\"").arg(QString::fromStdString(key)),
                                     didYouMean(lowered(key), known)));
    }

    Status readList(const std::string &key, const Json &list,
                    Status (BoardParser::*readItem)(const JsonPath &, const Json &))
    {
        if (!list.is_array() && !list.is_null())
            return refuse({key}, key, Tr::tr("expected a list"));
        for (size_t i = 0; i < list.size(); ++i)
            TW_TRY((this->*readItem)({key, std::to_string(i)}, list[i]));
        return {};
    }

    Status readRun(const JsonPath &path, const Json &run)
    {
        if (!run.is_array())
            return refuse(path, path[0], Tr::tr("expected a list"));
        OrderRun &points = m_board.order.emplace_back();
        for (const Json &item : run) {
            const std::optional<QPoint> point = pointFromJson(item);
            if (!point)
                return refuse({path[0], path[1], std::to_string(points.size())}, path[0], expectedPoint());
            points.push_back(*point);
        }
        return {};
    }

    Status takeId(const JsonPath &path, int id)
    {
        if (id > 0 && m_ids.contains(id))
            return refuse(path, path[0], Tr::tr("the id %1 is used twice").arg(id));
        m_ids.insert(id);
        m_board.lastId = std::max(m_board.lastId, id);
        return {};
    }

    Status readLink(const JsonPath &path, const Json &item)
    {
        const QString refusal = readSquareLink(item, m_board.links.emplace_back());
        return refusal.isEmpty() ? Status() : refuse(path, path[0], refusal);
    }

    Status readMarker(const JsonPath &path, const Json &item)
    {
        const QString refusal = readKnownMarker(item, m_board.markers.emplace_back());
        return refusal.isEmpty() ? takeId(path, m_board.markers.back().id) : refuse(path, path[0], refusal);
    }

    Status readCorrection(const JsonPath &path, const Json &fields)
    {
        Correction &correction = m_board.corrections.emplace_back();
        QStringList given;
        for (auto field = fields.begin(); fields.is_object() && field != fields.end(); ++field) {
            given << lowered(field.key());
            if (const QString refusal = setCorrectionField(correction, given.last(), field.value()); !refusal.isEmpty())
                return refuse({path[0], path[1], field.key()}, field.key(), refusal);
        }
        const bool adds = given.contains("add");
        if (given.count("add") + given.count("at") + given.count("region") != 1 ||
            (adds ? !correction.color : given.contains("size") || given.contains("id")))
            return refuse(
                path, path[0],
                Tr::tr(
                    "expected either \"at\", \"region\", or \"add\" with \"color\" and perhaps \"size\" and \"id\""));
        if (adds && !correction.addedSize)
            correction.addedSize = QSize(1, 1);
        return takeId(path, correction.id);
    }

    static QString setCorrectionField(Correction &correction, const QString &name, const Json &value)
    {
        if (name == "color" || name == "region")
            return ((name == "color" ? correction.color : correction.region) = colorFromJson(value)) ? QString()
                                                                                                     : expectedColor();
        if (name == "id") {
            correction.id = wholeNumber(value, 1, largestSquareId).value_or(0);
            return correction.id > 0 ? QString()
                                     : Tr::tr("expected a whole number from %1 to %2").arg(1).arg(largestSquareId);
        }
        if (name == "fields") {
            correction.fields = value.empty() ? Json() : value;
            for (const auto &field : value.items()) {
                if (isSquareKey(field.key()))
                    return Tr::tr("\"%1\" cannot be the name of a field").arg(QString::fromStdString(field.key()));
            }
            return value.is_object() ? QString() : Tr::tr("expected named values, in braces");
        }
        if (name == "removed" || name == "on_path") {
            (name == "removed" ? correction.removed : correction.onPath.emplace()) = value == true;
            return value.is_boolean() ? QString() : expectedBoolean();
        }
        const std::optional<QPoint> point = pointFromJson(value);
        if (name == "size") {
            correction.addedSize = point ? QSize(point->x(), point->y()) : QSize();
            const bool fits = !correction.addedSize->isEmpty() && std::max(point->x(), point->y()) <= limits::imageSide;
            return fits ? QString() : Tr::tr("expected a width and a height from 1 to the limit of 65,536");
        }
        if (name != "at" && name != "add" && name != "move_to")
            return Tr::tr("expected one of: %1")
                .arg("at, add, region, move_to, color, size, on_path, removed, id, fields");
        (name == "move_to" ? correction.movedTo.emplace() : correction.at) = point.value_or(QPoint());
        return point ? QString() : expectedPoint();
    }

    const JsonFile &m_json;
    Diagnostics &m_warnings;
    Board m_board;
    QSet<int> m_ids;
};

Json correctionFields(const Correction &correction)
{
    Json fields = Json::object();
    if (correction.region)
        fields["region"] = exactColorText(*correction.region).toStdString();
    else
        fields[correction.addedSize ? "add" : "at"] = pointToJson(correction.at);
    if (correction.id > 0)
        fields["id"] = correction.id;
    if (correction.addedSize)
        fields["size"] = pointToJson({correction.addedSize->width(), correction.addedSize->height()});
    if (correction.movedTo)
        fields["move_to"] = pointToJson(*correction.movedTo);
    if (correction.color)
        fields["color"] = exactColorText(*correction.color).toStdString();
    if (correction.onPath)
        fields["on_path"] = *correction.onPath;
    if (correction.removed)
        fields["removed"] = true;
    if (!correction.fields.empty())
        fields["fields"] = correction.fields;
    return fields;
}

} // namespace

bool isBoardFile(const QString &path)
{
    return hasEnding(path, u".board.json");
}

QString boardFileBeside(const QString &path)
{
    return joinPath(QFileInfo(path).path(), documentStem(path) + ".board.json");
}

Result<Board> parseBoard(const QString &text, const QString &file, Diagnostics &warnings)
{
    const Result<JsonFile> json = parseJson(text, file);
    TW_TRY(json);
    return BoardParser(*json, file, warnings).parse();
}

Result<Board> readBoard(const QString &path, Diagnostics &warnings)
{
    if (!isBoardFile(path))
        return Board{.pointMap = path};
    const Result<TextFile> file = readLegacyTextFile(path);
    TW_TRY(file);
    append(warnings, file->notes);
    return parseBoard(file->text, path, warnings);
}

QByteArray boardFileText(const Board &board, const QString &target)
{
    const auto namesRegion = [](const Correction &correction) { return correction.region.has_value(); };
    const bool isVersion2 =
        board.hasIds() || board.lastId > 0 || board.options.end || std::ranges::any_of(board.corrections, namesRegion);
    Json root = {{"version", isVersion2 ? 2 : 1}};
    for (const auto &[key, member] : boardPathKeys) {
        if (const QString &path = board.*member; !path.isEmpty())
            root[key] = (target.isEmpty() ? canonicalPath(path) : relativeTo(target, path)).toStdString();
    }
    root.update(boardOptionFields(board.options));
    for (const Correction &correction : board.corrections)
        root["corrections"].push_back(correctionFields(correction));
    for (const OrderRun &run : board.order) {
        Json &points = root["order"].emplace_back(Json::array());
        for (const QPoint point : run)
            points.push_back(pointToJson(point));
    }
    for (const SquareLink &link : board.links)
        root["links"].push_back(squareLinkJson(link));
    if (board.lastId > 0)
        root["last_id"] = board.lastId;
    for (const KnownMarker &marker : board.markers)
        root["markers"].push_back(knownMarkerJson(marker));
    for (const auto &[key, value] : board.unknownFields.items())
        appendMember(root, key, value);
    return commentedJsonText(root, board.comments);
}

} // namespace tw
