#pragma once

#include "core/base/diagnostic.h"
#include "core/base/files/file_stamp.h"

#include <QHash>
#include <QMap>
#include <QStringList>

namespace tw {

struct BuiltFile {
    QString path;
    QByteArray hash;
    FileStamp stamp;
};

/// What a step did when it last ran.
struct StepRecord {
    QString source;
    QByteArray settings; ///< A hash; empty if the step has to run again in any case.
    QStringList dependencies;
    Diagnostics diagnostics;
    QList<BuiltFile> files;
};

struct StepRecords {
    QMap<QString, StepRecord> byName;
    QHash<QString, FileStamp> stamps; ///< Of all their dependencies.
};

/// A whole build that met no error. While nothing in it changes, another build need not even make a plan.
struct BuildSummary {
    QByteArray project;
    QStringList paths;
    QList<FileStamp> stamps;
    Diagnostics diagnostics;
};

/// A project's `.tilewright` folder. Whatever is missing or damaged in it, or cannot be written, only costs time.
class BuildCache {
public:
    /// `projectFolder` is canonical.
    explicit BuildCache(QString projectFolder) : m_root(std::move(projectFolder)) {}

    [[nodiscard]] std::optional<BuildSummary> readSummary() const;
    void writeSummary(const BuildSummary &summary) const;

    /// After the project was moved or copied, only the sources and the files are left, under their new paths.
    [[nodiscard]] StepRecords readRecords() const;
    void writeRecords(const StepRecords &records) const;

private:
    [[nodiscard]] QByteArray read(const char *name) const;
    void write(const char *name, const QByteArray &content) const;

    QString m_root;
};

} // namespace tw
