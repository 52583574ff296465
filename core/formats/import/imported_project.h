#pragma once

#include "core/base/files/file_io.h"
#include "core/base/progress.h"
#include "core/formats/import/free_names.h"
#include "core/level/level.h"

#include <QImage>

#include <map>

namespace tw {

struct Legend;

/// A picture's copy in the new project.
struct ImportedArt {
    QString path; ///< Resolved, as levels and looks hold it.
    QString name; ///< Relative to the project's folder, as legends and rule files hold it.
    QSize size;
};

/// What an importer makes of another editor's files. Nothing touches the disk before write().
/// Levels, legends and rule files lie directly in the folder, and art in `art/`.
class ImportedProject {
public:
    ImportedProject(QString source, const QString &folder, Progress &progress);

    [[nodiscard]] const QString &source() const { return m_source; }
    [[nodiscard]] Progress &progress() const { return m_progress; }

    /// The bytes of a file that `owner` names at `line`, within the limit for maps. It is never written over.
    Result<QByteArray> readInput(const QString &path, const QString &owner = {}, int line = 0);

    /// Checks a picture and copies it, once however often it is asked for.
    Result<ImportedArt> copyArt(const QString &path, const QString &owner, int line = 0);
    /// For art that the importer draws itself.
    ImportedArt addArt(const QString &stem, const QImage &picture);

    /// A safe path that no other file has. `stem` may be any text, and `ending` has its dots: ".rules.json".
    QString freePath(const QString &stem, const QString &ending);
    /// The same in `art/`, or in a folder below it that freeArtPath() gave.
    QString freeArtPath(const QString &stem, const QString &ending, const QString &inFolder = {});
    /// How a file that lies directly in the project's folder names another.
    [[nodiscard]] QString storedName(const QString &path) const;
    void addFile(const QString &path, QByteArray bytes);

    /// Gives the legend's path. The first is the project's `legend.json`, others are `STEM.legend.json`, and one that
    /// equals an earlier one is that one.
    QString addLegend(const QString &stem, const Legend &legend);

    /// The name that a level will have, for addLevel() and for references to it.
    QString freeLevelName(const QString &wanted);
    /// Gives its cell layers their image files, and a second layer of one name `NAME 2`. `place` is in cells.
    Status addLevel(const QString &name, Level level, std::optional<QPoint> place = {});

    /// Adds a foreign field to an object's. One named like a key of ours, or like a field it has, gets a trailing `_`.
    /// Returns the name that it got.
    std::string addField(Json &fields, std::string name, Json value);

    /// Tells of something that is not kept. Those with the same `cause` become one warning, with the first one's place
    /// and their count, so put names in `where`: `layer "sky"`.
    void lose(const QString &cause, const QString &file, int line = 0, const QString &where = {});
    void tell(const Diagnostic &diagnostic) { m_told.push_back(diagnostic); }
    [[nodiscard]] Diagnostics diagnostics() const;

    struct Summary {
        QString projectPath;
        QStringList levelPaths;
        int layers = 0;
        qint64 objects = 0;
        int pictures = 0;
    };
    [[nodiscard]] const Summary &summary() const { return m_summary; }

    /// Adds the project file. All is written in a temporary folder first, so a failure or a cancel leaves nothing.
    Status write();

private:
    struct Loss {
        Diagnostic first;
        QString where;
        qint64 count = 0;
    };
    struct File {
        QString path;
        QByteArray bytes;
        QString copyOf; ///< If set, the bytes are read from there, so that large art is not all in memory.
    };

    [[nodiscard]] QByteArray projectText() const;
    [[nodiscard]] Status checkTargets();

    QString m_source;
    QString m_folder;
    Progress &m_progress;
    std::map<QString, FreeFileNames> m_names; ///< By folder.
    QSet<QString> m_inputs;                   ///< Canonical.
    QHash<QString, ImportedArt> m_copies;     ///< By the canonical path of the original.
    QHash<QByteArray, QString> m_legends;     ///< Paths by text.
    QString m_firstLegend;
    Json m_world = Json::object();
    std::vector<File> m_files;
    std::vector<Loss> m_losses;
    Diagnostics m_told;
    QStringList m_renamedFields;
    Summary m_summary;
};

} // namespace tw
