#include "ui/tile/tile_dialogs.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/tile/data_folder.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/file_copies.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/settings.h"
#include "ui/document/workspace.h"
#include "ui/tile/panels/folder_field.h"
#include "ui/tile/panels/library_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QStandardPaths>

#include <algorithm>

namespace tw {
namespace {

QSpinBox *addNumberRow(QFormLayout &form, const QString &label, int value, int lowest, int highest)
{
    auto *field = new QSpinBox;
    field->setObjectName(label);
    field->setRange(lowest, highest);
    field->setValue(value);
    form.addRow(label, field);
    return field;
}

QLineEdit *addTextRow(QFormLayout &form, const QString &label, const QString &text)
{
    auto *field = new QLineEdit(text);
    field->setObjectName(label);
    form.addRow(label, field);
    return field;
}

/// The kind, pack and group for new art; its name is left empty.
std::optional<Asset> askLibraryPlace(const TileDocument &document, QWidget *window, const QStringList &files)
{
    const Tile &tile = document.tile();
    const QString usualPack = tile.elements.empty() ? tile.ground.pack : tile.elements.back().id.pack;
    QDialog dialog(window);
    auto *form = new QFormLayout;
    form->addRow(
        plainLabel(Tr::tr("Copy %n picture(s) into the User Data Folder?", nullptr, static_cast<int>(files.size()))));
    auto *kind = new QComboBox;
    kind->addItems(assetKindNames());
    form->addRow(Tr::tr("Add to"), kind);
    const QLineEdit *pack = addTextRow(*form, Tr::tr("Pack"), usualPack.isEmpty() ? Tr::tr("My Art") : usualPack);
    const QLineEdit *group = addTextRow(*form, Tr::tr("Group"), QFileInfo(files.first()).dir().dirName());
    if (!runDialog(dialog, Tr::tr("Add Art to the Library"), form, Tr::tr("Add")))
        return std::nullopt;
    return Asset{static_cast<AssetKind>(kind->currentIndex()), {pack->text().trimmed(), group->text().trimmed()}};
}

Result<Asset> assetForFile(const Asset &place, const QString &file)
{
    TW_TRY(openImage(file));
    const Result<Identifier> id = parseIdentifier(place.id.withName(documentStem(file)).toString());
    if (!id)
        return fail(file, id.error().cause, id.error().remedy);
    return Asset{place.kind, *id};
}

bool mayReplace(QWidget *window, const std::vector<FileCopy> &copies)
{
    QStringList names;
    for (const FileCopy &copy : copies) {
        if (copy.effect == FileCopy::Effect::Replaces)
            names << QFileInfo(copy.target).fileName();
    }
    return names.isEmpty() ||
           ask(window, Tr::tr("Replace %n picture(s) in the library?", nullptr, static_cast<int>(names.size())),
               names.mid(0, 20).join(", "), {Tr::tr("Replace")}) == 0;
}

Status startWithArt(const QString &dataFolder, bool withExamples)
{
    const QString examples = ":/examples/tiles";
    TW_TRY(createDataFolder(dataFolder));
    for (const QString &kind : withExamples ? QStringList{"Elements", "Grounds", "Borders"} : QStringList()) {
        for (const QString &file : listFiles(joinPath(examples, kind), Depth::Recursive))
            TW_TRY(writeFile(dataFolder + file.sliced(examples.size()), readFile(file).value_or(QByteArray())));
    }
    return {};
}

} // namespace

QString lastDataFolder()
{
    const QString folder = setting("tile/dataFolder").toString();
    return QFileInfo(folder).isDir() ? folder : QString();
}

void rememberDataFolder(const QString &folder)
{
    if (!folder.isEmpty() && folder != lastDataFolder())
        setSetting("tile/dataFolder", folder);
}

std::shared_ptr<Document> askNewTile(Workspace &workspace, QWidget *window, const QString &dataFolder)
{
    constexpr int largestSide = 16'384;
    const auto *active = qobject_cast<const TileDocument *>(workspace.activeDocument().get());
    const QSize usual = active != nullptr ? active->tile().size : QSize(512, 512);
    const QString fresh =
        joinPath(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation), Tr::tr("Tilewright Tiles"));
    QDialog dialog(window);
    auto *form = new QFormLayout;
    const QSpinBox *width = addNumberRow(*form, Tr::tr("Width"), usual.width(), 1, largestSide);
    const QSpinBox *height = addNumberRow(*form, Tr::tr("Height"), usual.height(), 1, largestSide);
    auto *folder = new FolderField(Tr::tr("User Data Folder"), dataFolder.isEmpty() ? fresh : dataFolder);
    form->addRow(Tr::tr("User Data Folder"), folder);
    form->addRow(hintLabel(Tr::tr("It holds the art that tiles are made of, and is made if it does not exist.")));
    auto *examples = new QCheckBox(Tr::tr("Start the new folder with the example art"));
    form->addRow(examples);
    const auto isNew = [folder] {
        const QString path = canonicalPath(folder->folder());
        return !folder->folder().isEmpty() && findDataFolder(path) != path;
    };
    const auto offerExamples = [&] {
        if (examples->isEnabled() != isNew())
            examples->setChecked(isNew());
        examples->setEnabled(isNew());
    };
    examples->setEnabled(false);
    offerExamples();
    QObject::connect(folder, &FolderField::folderChanged, examples, offerExamples);
    if (!runDialog(dialog, Tr::tr("New Tile"), form, Tr::tr("Create")))
        return nullptr;
    const auto make = [path = folder->folder(), withExamples = examples->isChecked()](Progress &) {
        return startWithArt(path, withExamples);
    };
    if (const Status made = isNew() ? workspace.jobs().wait(Tr::tr("Copying"), make) : Status(); !made) {
        workspace.notices().show(Notice::of("dataFolder", made.error()));
        return nullptr;
    }
    return std::make_shared<TileDocument>(workspace, QString(), newTile({width->value(), height->value()}),
                                          folder->folder());
}

std::vector<Asset> addToLibrary(TileDocument &document, QWidget *window, const QStringList &files)
{
    const AssetLibraryPtr library = document.art().library();
    std::vector<Asset> assets;
    QStringList outside;
    for (const QString &file : files) {
        if (const std::optional<Asset> known = assetOfFile(*library, file))
            assets.push_back(*known);
        else
            outside << file;
    }
    std::vector<FileCopy> copies;
    Diagnostics problems;
    const std::optional<Asset> place = outside.isEmpty() ? Asset() : askLibraryPlace(document, window, outside);
    if (!place)
        return {};
    for (const QString &file : outside) {
        if (const Result<Asset> asset = assetForFile(*place, file)) {
            assets.push_back(*asset);
            copies.push_back(planCopy(file, library->file(*asset).path));
        } else {
            problems.push_back(asset.error());
        }
    }
    if (!mayReplace(window, copies))
        return {};
    append(problems, document.workspace().jobs().wait(Tr::tr("Copying"),
                                                      [&](Progress &progress) { return copyFiles(copies, progress); }));
    document.reloadArt(TileDocument::Reload::Now);
    if (problems.empty())
        return assets;
    document.workspace().report(Tr::tr("Not every picture was added"), problems);
    return {};
}

} // namespace tw
