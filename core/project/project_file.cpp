#include "core/project/project_file.h"

#include "core/base/files/paths.h"
#include "core/base/json/json_comments.h"
#include "core/base/limits.h"
#include "core/base/suggestion.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <array>
#include <limits>

namespace tw {
namespace {

constexpr std::array allSubjects{ExportSubject::Levels, ExportSubject::Boards, ExportSubject::Tiles,
                                 ExportSubject::World};

QString projectKeyName(const std::string &key)
{
    return QString::fromStdString(key).toLower();
}

Json projectListJson(const QStringList &texts)
{
    Json list = Json::array();
    for (const QString &text : texts)
        list.push_back(text.toStdString());
    return list;
}

/// Returns why the key or its value is refused, if it is.
std::optional<Diagnostic> setTargetKey(ExportOptions &options, ExportSubject subject, const std::string &key,
                                       const Json &value, const QString &projectPath)
{
    const QString name = projectKeyName(key);
    QStringList known{"of", "format", "to", "only"};
    for (const ExportOption *row : optionsOf(subject)) {
        known << row->key;
        if (row->key != name)
            continue;
        const QString refusal = row->set(options, value, projectPath);
        return refusal.isEmpty() ? std::nullopt
                                 : std::optional(error(projectPath, QString("\"%1\": %2").arg(name, refusal)));
    }
    return error(projectPath, Tr::tr("a target of %1 has no key \"%2\"").arg(subjectKey(subject), name),
                 didYouMean(name, known));
}

/// Returns what is wrong with where the target goes, or an empty string.
QString targetPlaceMistake(const ProjectTarget &target)
{
    if (target.to.isEmpty())
        return Tr::tr("a target needs \"to\": a file, or a folder that ends in a slash");
    const bool isOneFile = target.of == ExportSubject::World || target.format == "atlas";
    if (isOneFile && target.isToFolder())
        return Tr::tr("this target makes one file, so \"to\" cannot be a folder");
    if (target.format == "atlas" && !hasEnding(target.to, u".png"))
        return Tr::tr("an atlas goes to a PNG file, such as sheet.png");
    return {};
}

class ProjectReader {
public:
    ProjectReader(const JsonFile &file, const QString &path, Diagnostics &warnings) : m_file(file), m_warnings(warnings)
    {
        m_project.path = path;
    }

    Result<Project> read()
    {
        if (!m_file.root.is_object())
            return fail(m_project.path, 1, Tr::tr("a project file is a JSON object"));
        // A newer file may have anything in it, so its version is the one thing to say.
        if (const auto version = m_file.root.find("version"); version != m_file.root.end())
            TW_TRY(readVersion(*version));
        for (const auto &[key, value] : m_file.root.items())
            TW_TRY(readKey(key, value));
        for (JsonComment comment : m_file.comments) {
            const bool inTarget = comment.path.size() >= 2 && comment.path[0] == "targets";
            const size_t index = inTarget ? QString::fromStdString(comment.path[1]).toUInt() : 0;
            if (inTarget && index < m_project.targets.size()) {
                comment.path.erase(comment.path.begin(), comment.path.begin() + 2);
                m_project.targets[index].comments.push_back(std::move(comment));
            } else {
                m_project.comments.push_back(std::move(comment));
            }
        }
        return std::move(m_project);
    }

private:
    [[nodiscard]] tl::unexpected<Diagnostic> refuse(const JsonPath &at, const QString &cause,
                                                    const QString &remedy = {}) const
    {
        return fail(m_project.path, std::max(m_file.lineOf(at), 1), cause, remedy);
    }

    [[nodiscard]] Status readVersion(const Json &value) const
    {
        const std::optional<int> version = wholeNumber(value, 1, std::numeric_limits<int>::max());
        if (!version)
            return refuse({"version"}, Tr::tr("\"version\" is a whole number from 1"));
        if (*version > projectVersion)
            return refuse({"version"},
                          Tr::tr("the project has version %1, and this Tilewright reads up to version %2")
                              .arg(*version)
                              .arg(projectVersion),
                          Tr::tr("update Tilewright"));
        return {};
    }

    Status readKey(const std::string &key, const Json &value)
    {
        const QString name = projectKeyName(key);
        if (name == "legend")
            return readText({key}, value, m_project.legend);
        if (name == "levels")
            return readTexts({key}, value, m_project.levels);
        if (name == "boards")
            return readTexts({key}, value, m_project.boards);
        if (name == "tiles")
            return readTexts({key}, value, m_project.tiles);
        if (name == "world")
            return readWorld(key, value);
        if (name == "targets")
            return readTargets(key, value);
        if (name == "version")
            return readVersion(value);
        if (const QString meant = didYouMean(name, {"legend", "levels", "boards", "tiles", "world", "targets"});
            !meant.isEmpty())
            m_warnings.push_back(
                warning(m_project.path, m_file.lineOf({key}), Tr::tr("a project has no key \"%1\"").arg(name), meant));
        appendMember(m_project.unknownFields, key, value);
        return {};
    }

    Status readText(const JsonPath &at, const Json &value, QString &text) const
    {
        if (!value.is_string())
            return refuse(at, Tr::tr("\"%1\" takes a text in quotes").arg(projectKeyName(at.back())));
        text = displayText(value);
        return {};
    }

    Status readTexts(const JsonPath &at, const Json &value, QStringList &texts) const
    {
        for (const Json &each : value.is_array() ? value : Json::array({value})) {
            if (!each.is_string() || displayText(each).isEmpty())
                return refuse(at, Tr::tr("\"%1\" takes a list of texts in quotes").arg(projectKeyName(at.back())));
            texts << displayText(each);
        }
        return {};
    }

    Status readWorld(const std::string &key, const Json &world)
    {
        if (!world.is_object())
            return refuse({key}, Tr::tr("\"world\" gives each level's place, as in {\"cave\": [0, 0]}"));
        for (const auto &[name, place] : world.items()) {
            const auto coordinate = [&place = place](size_t axis) {
                return place.is_array() && place.size() == 2
                           ? wholeNumber(place[axis], -limits::coordinate, limits::coordinate)
                           : std::nullopt;
            };
            const std::optional<int> x = coordinate(0);
            const std::optional<int> y = coordinate(1);
            if (!x || !y)
                return refuse({key, name}, Tr::tr("the place of \"%1\" is [x, y], in whole cells up to the limit of %2")
                                               .arg(QString::fromStdString(name), QString::number(limits::coordinate)));
            m_project.world.push_back({QString::fromStdString(name), {*x, *y}, m_file.lineOf({key, name})});
        }
        return {};
    }

    Status readTargets(const std::string &key, const Json &targets)
    {
        if (!targets.is_array())
            return refuse({key}, Tr::tr("\"targets\" is a list"));
        for (size_t index = 0; index < targets.size(); ++index)
            TW_TRY(readTarget(key, std::to_string(index), targets[index]));
        return {};
    }

    Status readTarget(const std::string &list, const std::string &index, const Json &fields)
    {
        if (!fields.is_object())
            return refuse({list, index}, Tr::tr("a target is an object with \"of\", \"format\" and \"to\""));
        ProjectTarget target{.format = {}, .line = m_file.lineOf({list, index})};
        QString subject;
        for (const auto &[key, value] : fields.items()) {
            const QString name = projectKeyName(key);
            if (name == "of" || name == "format" || name == "to")
                TW_TRY(readText({list, index, key}, value,
                                name == "of" ? subject : (name == "to" ? target.to : target.format)));
            else if (name == "only")
                TW_TRY(readTexts({list, index, key}, value, target.only));
            else
                appendMember(target.keys, key, value);
        }
        const auto of = std::ranges::find(allSubjects, subject.toLower(), subjectKey);
        if (of == allSubjects.end())
            return refuse({list, index, "of"},
                          Tr::tr("a target is \"of\" levels, boards, tiles or world, not \"%1\"").arg(subject),
                          didYouMean(subject, {"levels", "boards", "tiles", "world"}));
        target.of = *of;

        const ExportFormats formats = formatsOf(target.of);
        const ExportFormat *format = chooseFormat(formats, target.format, target.to);
        if (!format)
            return refuse({list, index, "format"}, unknownFormatMessage(formats, target.format),
                          didYouMean(target.format, formatIds(formats)));
        target.format = format->id;
        if (const QString mistake = targetPlaceMistake(target); !mistake.isEmpty())
            return refuse({list, index, "to"}, mistake);
        ExportOptions tried;
        for (const auto &[key, value] : target.keys.items()) {
            if (const std::optional<Diagnostic> refusal = setTargetKey(tried, target.of, key, value, m_project.path))
                return refuse({list, index, key}, refusal->cause, refusal->remedy);
        }
        m_project.targets.push_back(std::move(target));
        return {};
    }

    const JsonFile &m_file;
    Diagnostics &m_warnings;
    Project m_project;
};

} // namespace

QString Project::folder() const
{
    return QFileInfo(path).path();
}

QString Project::resolved(const QString &stored) const
{
    return resolveBeside(path, stored);
}

QString Project::stored(const QString &file) const
{
    return QDir(QFileInfo(path).absolutePath()).relativeFilePath(QFileInfo(file).absoluteFilePath());
}

const WorldPosition *Project::positionOf(const QString &name) const
{
    const auto found = std::ranges::find(world, name, &WorldPosition::name);
    return found == world.end() ? nullptr : &*found;
}

void Project::place(const QString &name, QPoint cell)
{
    if (const auto found = std::ranges::find(world, name, &WorldPosition::name); found != world.end())
        found->cell = cell;
    else
        world.push_back({name, cell});
}

bool isProjectFile(const QString &path)
{
    return QFileInfo(path).fileName().compare(projectFileName, Qt::CaseInsensitive) == 0;
}

QString findProjectFile(const QString &folder)
{
    for (QString above = QDir::cleanPath(folder.isEmpty() ? "." : folder);; above = QDir::cleanPath(above + "/..")) {
        if (QString file = joinPath(above, projectFileName.toString()); QFileInfo(file).isFile())
            return file;
        if (QDir(QDir::cleanPath(QDir(above).absolutePath())).isRoot())
            return {};
    }
}

Result<Project> parseProject(const QString &text, const QString &path, Diagnostics &warnings)
{
    return parseJson(text, path).and_then([&](const JsonFile &file) {
        return ProjectReader(file, path, warnings).read();
    });
}

Result<Project> readProject(const QString &path, Diagnostics &warnings)
{
    return readTextFile(path).and_then([&](const TextFile &file) { return parseProject(file.text, path, warnings); });
}

QByteArray projectFileText(const Project &project)
{
    Json root{{"version", projectVersion}};
    if (!project.legend.isEmpty())
        root["legend"] = project.legend.toStdString();
    for (const auto &[key, patterns] : {std::pair("levels", project.levels), std::pair("boards", project.boards),
                                        std::pair("tiles", project.tiles)}) {
        if (!patterns.isEmpty())
            root[key] = projectListJson(patterns);
    }
    Json world = Json::object();
    for (const WorldPosition &position : project.world)
        appendMember(world, position.name.toStdString(), {position.cell.x(), position.cell.y()});
    if (!world.empty())
        root["world"] = std::move(world);

    JsonComments comments = project.comments;
    Json targets = Json::array();
    for (const ProjectTarget &target : project.targets) {
        Json fields{{"of", subjectKey(target.of).toStdString()},
                    {"format", target.format.toStdString()},
                    {"to", target.to.toStdString()}};
        if (!target.only.isEmpty())
            fields["only"] = projectListJson(target.only);
        fields.update(target.keys);
        for (JsonComment comment : target.comments) {
            comment.path.insert(comment.path.begin(), {"targets", std::to_string(targets.size())});
            comments.push_back(std::move(comment));
        }
        targets.push_back(std::move(fields));
    }
    root["targets"] = std::move(targets);
    root.update(project.unknownFields);
    return commentedJsonText(root, comments);
}

QString subjectKey(ExportSubject subject)
{
    constexpr std::array keys{"levels", "boards", "tiles", "world"};
    return keys[static_cast<size_t>(subject)];
}

Result<ExportOptions> targetOptions(const ProjectTarget &target, const QString &projectPath)
{
    if (!chooseFormat(formatsOf(target.of), target.format, {}))
        return fail(projectPath, target.line, unknownFormatMessage(formatsOf(target.of), target.format));
    if (const QString mistake = targetPlaceMistake(target); !mistake.isEmpty())
        return fail(projectPath, target.line, mistake);
    ExportOptions options{.sharedTiles = true};
    for (const auto &[key, value] : target.keys.items()) {
        if (const std::optional<Diagnostic> refusal = setTargetKey(options, target.of, key, value, projectPath))
            return fail(projectPath, target.line, refusal->cause, refusal->remedy);
    }
    return options;
}

} // namespace tw
