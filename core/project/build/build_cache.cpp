#include "core/project/build/build_cache.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>

#include <tuple>

namespace tw {

// These are outside the unnamed namespace, where Qt's operators for containers can find them.
static QDataStream &operator<<(QDataStream &out, const FileStamp &stamp)
{
    return out << stamp.exists << stamp.size << stamp.modified << stamp.statusChanged;
}

static QDataStream &operator>>(QDataStream &in, FileStamp &stamp)
{
    return in >> stamp.exists >> stamp.size >> stamp.modified >> stamp.statusChanged;
}

static QDataStream &operator<<(QDataStream &out, const BuiltFile &file)
{
    return out << file.path << file.hash << file.stamp;
}

static QDataStream &operator>>(QDataStream &in, BuiltFile &file)
{
    return in >> file.path >> file.hash >> file.stamp;
}

namespace {

constexpr QByteArrayView cacheHeader = "Tilewright build cache 1, " TILEWRIGHT_VERSION "\n";
constexpr qsizetype cacheChecksumSize = 16;

/// Messages are kept as text, and the editor words them in another language than the command line.
QString messageLanguage()
{
    return Tr::tr("the file does not exist");
}

void writeDiagnostics(QDataStream &out, const Diagnostics &diagnostics)
{
    out << static_cast<qint32>(diagnostics.size());
    for (const Diagnostic &each : diagnostics)
        out << each.severity << each.file << each.line << each.cause << each.remedy << each.place.has_value()
            << each.place.value_or(QPoint());
}

Diagnostics readDiagnostics(QDataStream &in)
{
    qint32 count = 0;
    Diagnostics diagnostics;
    for (in >> count; count > 0 && in.status() == QDataStream::Ok; --count) {
        Diagnostic &each = diagnostics.emplace_back();
        bool hasPlace = false;
        QPoint place;
        in >> each.severity >> each.file >> each.line >> each.cause >> each.remedy >> hasPlace >> place;
        if (hasPlace)
            each.place = place;
    }
    return diagnostics;
}

StepRecords recordsAfterMove(const StepRecords &records, const QDir &from, const QDir &to)
{
    const auto moved = [&](const QString &path) { return QDir::cleanPath(to.filePath(from.relativeFilePath(path))); };
    StepRecords kept;
    for (auto record = records.byName.begin(); record != records.byName.end(); ++record) {
        StepRecord &copy = kept.byName[moved(record.key())];
        copy.source = moved(record->source);
        // What lies outside the folder may still belong to the project that this is a copy of.
        for (const BuiltFile &file : record->files) {
            if (!from.relativeFilePath(file.path).startsWith("../"))
                copy.files.push_back({moved(file.path), file.hash, {}});
        }
    }
    return kept;
}

} // namespace

std::optional<BuildSummary> BuildCache::readSummary() const
{
    const QByteArray content = read("summary");
    QDataStream in(content);
    QString root;
    QString language;
    BuildSummary summary;
    in >> root >> language >> summary.project >> summary.paths >> summary.stamps;
    summary.diagnostics = readDiagnostics(in);
    if (in.status() != QDataStream::Ok || root != m_root || summary.paths.size() != summary.stamps.size() ||
        (language != messageLanguage() && !summary.diagnostics.empty()))
        return {};
    return summary;
}

void BuildCache::writeSummary(const BuildSummary &summary) const
{
    QByteArray content;
    QDataStream out(&content, QIODevice::WriteOnly);
    out << m_root << messageLanguage() << summary.project << summary.paths << summary.stamps;
    writeDiagnostics(out, summary.diagnostics);
    write("summary", content);
}

StepRecords BuildCache::readRecords() const
{
    const QByteArray content = read("steps");
    QDataStream in(content);
    QString root;
    QString language;
    QStringList paths;
    QList<FileStamp> stamps;
    in >> root >> language >> paths >> stamps;
    StepRecords records;
    for (qsizetype at = 0; at < paths.size(); ++at)
        records.stamps.insert(paths[at], stamps.value(at));
    while (!in.atEnd() && in.status() == QDataStream::Ok) {
        QString name;
        QList<qint32> dependencies;
        in >> name;
        StepRecord &record = records.byName[name];
        in >> record.source >> record.settings >> dependencies >> record.files;
        record.diagnostics = readDiagnostics(in);
        for (const qint32 at : std::as_const(dependencies))
            record.dependencies << paths.value(at);
        if (!record.diagnostics.empty() && language != messageLanguage())
            record.settings.clear();
    }
    if (in.status() != QDataStream::Ok)
        return {};
    return root == m_root ? records : recordsAfterMove(records, QDir(root), QDir(m_root));
}

void BuildCache::writeRecords(const StepRecords &records) const
{
    // Each path is stored once, since a thousand tiles name the same sprites.
    const QStringList paths = records.stamps.keys();
    QHash<QString, qint32> numbers;
    for (qint32 at = 0; at < paths.size(); ++at)
        numbers.insert(paths[at], at);
    QByteArray content;
    QDataStream out(&content, QIODevice::WriteOnly);
    out << m_root << messageLanguage() << paths << records.stamps.values();
    for (auto record = records.byName.begin(); record != records.byName.end(); ++record) {
        QList<qint32> dependencies;
        for (const QString &path : record->dependencies)
            dependencies << numbers.value(path);
        out << record.key() << record->source << record->settings << dependencies << record->files;
        writeDiagnostics(out, record->diagnostics);
    }
    write("steps", content);
}

QByteArray BuildCache::read(const char *name) const
{
    const QByteArray file = readFile(joinPath(m_root, ".tilewright/") + name).value_or(QByteArray());
    if (!file.startsWith(cacheHeader) || file.size() < cacheHeader.size() + cacheChecksumSize)
        return {};
    const QByteArray content = file.sliced(cacheHeader.size() + cacheChecksumSize);
    const QByteArray checksum = file.sliced(cacheHeader.size(), cacheChecksumSize);
    return checksum == QCryptographicHash::hash(content, QCryptographicHash::Md5) ? content : QByteArray();
}

void BuildCache::write(const char *name, const QByteArray &content) const
{
    const QString folder = joinPath(m_root, ".tilewright/");
    const QByteArray ignoreAll = "*\n";
    if (readFile(folder + ".gitignore") != ignoreAll && !writeFile(folder + ".gitignore", ignoreAll))
        return;
    std::ignore = writeFile(folder + name, cacheHeader.toByteArray() +
                                               QCryptographicHash::hash(content, QCryptographicHash::Md5) + content);
}

} // namespace tw
