#include "ui/shell/import/import_dialog.h"

#include "core/base/tr.h"
#include "core/formats/import/importers.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDir>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardPaths>

namespace tw {
namespace {

/// One that does not exist yet: beside the file, or among the user's documents if nothing can be written there.
QString suggestedImportFolder(const QFileInfo &source, const QString &inside = {})
{
    QString parent = inside.isEmpty() ? source.absolutePath() : inside;
    if (inside.isEmpty() && !QFileInfo(parent).isWritable())
        parent = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QString wanted = QDir(parent).filePath(safeFileName(source.completeBaseName()));
    QString folder = wanted;
    for (int number = 2; QFileInfo::exists(folder); ++number)
        folder = wanted + '-' + QString::number(number);
    return folder;
}

} // namespace

std::optional<ImportChoice> askImportFolder(QWidget *parent, const Importer &importer, const QString &source)
{
    const QFileInfo file(source);
    QString folder = suggestedImportFolder(file);
    while (true) {
        QDialog dialog(parent);
        auto *field = new QLineEdit(QDir::toNativeSeparators(folder));
        field->setObjectName("importFolder");
        field->setMinimumWidth(field->fontMetrics().averageCharWidth() * 56);
        auto *label = new QLabel(Tr::tr("&Folder:"));
        label->setBuddy(field);
        auto *browse = new QPushButton(Tr::tr("&Choose…"));
        browse->setAutoDefault(false);
        QObject::connect(browse, &QPushButton::clicked, &dialog, [&] {
            const QString chosen = askFolder(&dialog, Tr::tr("Folder for the Project"), file.absolutePath());
            if (!chosen.isEmpty())
                field->setText(
                    QDir::toNativeSeparators(isFreeForImport(chosen) ? chosen : suggestedImportFolder(file, chosen)));
        });
        auto *row = new QHBoxLayout;
        row->addWidget(label);
        row->addWidget(field, 1);
        row->addWidget(browse);
        auto *content = new QVBoxLayout;
        content->setSpacing(10);
        content->addWidget(
            plainLabel(Tr::tr("%1 becomes a project of its own, with levels, a legend and copies of the art.")
                           .arg(file.fileName())));
        content->addLayout(row);
        content->addWidget(
            hintLabel(Tr::tr("Your files stay as they are. Whatever cannot be kept is listed afterwards.")));
        if (!runDialog(dialog, Tr::tr("Import from %1").arg(importer.name), content, Tr::tr("Import")))
            return {};
        folder =
            QDir::cleanPath(file.absoluteDir().absoluteFilePath(QDir::fromNativeSeparators(field->text().trimmed())));
        if (isFreeForImport(folder))
            return ImportChoice{folder, false};
        const int answer = ask(parent, Tr::tr("%1 is not empty.").arg(QDir::toNativeSeparators(folder)),
                               Tr::tr("Files there that have the names of imported ones will be replaced, such as "
                                      "tilewright.json and legend.json."),
                               {Tr::tr("Choose Another"), Tr::tr("Import Into It")});
        if (answer != 0)
            return answer == 1 ? std::optional(ImportChoice{folder, true}) : std::nullopt;
    }
}

} // namespace tw
