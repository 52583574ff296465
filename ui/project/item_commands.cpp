#include "ui/project/item_commands.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/project/edits/item_edits.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/document/workspace.h"
#include "ui/project/document/project_document.h"
#include "ui/project/document/project_index.h"
#include "ui/shell/saving.h"

#include <QDialog>
#include <QDir>
#include <QFile>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace tw {
namespace {

/// Asks for a name that checkItemName() accepts. Further rows may be added to `form`.
class ItemNameDialog : public QDialog {
public:
    ItemNameDialog(QWidget *window, ProjectItems items, ProjectItem::Kind kind, const QString &start)
        : QDialog(window), m_items(std::move(items)), m_kind(kind)
    {
        m_name->setObjectName("name");
        m_name->setText(start);
        m_name->selectAll();
        m_name->setMinimumWidth(240);
        form->addRow(Tr::tr("&Name"), m_name);
    }

    /// Empty after Cancel.
    QString ask(const QString &title, const QString &acceptLabel)
    {
        form->addRow(m_refusal);
        return runDialog(*this, title, form, acceptLabel) ? m_name->text().trimmed() : QString();
    }

    void accept() override
    {
        if (const Status fits = checkItemName(m_items, m_kind, m_name->text().trimmed()))
            QDialog::accept();
        else
            m_refusal->setText(capitalized(fits.error().message()));
    }

    QFormLayout *form = new QFormLayout;

private:
    ProjectItems m_items;
    ProjectItem::Kind m_kind;
    QLineEdit *m_name = new QLineEdit;
    QLabel *m_refusal = plainLabel({});
};

QSpinBox *addSideField(QFormLayout &form, const QString &label, int value)
{
    auto *field = new QSpinBox;
    field->setRange(1, limits::imageSide);
    field->setValue(value);
    form.addRow(label, field);
    return field;
}

QString fileListText(const Project &project, const QStringList &paths)
{
    constexpr int mostShown = 12;
    QStringList lines;
    for (const QString &path : paths.mid(0, mostShown))
        lines << QDir::toNativeSeparators(project.stored(path));
    if (paths.size() > mostShown)
        lines << Tr::tr("And %n more.", nullptr, static_cast<int>(paths.size()) - mostShown);
    return lines.join('\n');
}

} // namespace

QString addNewLevel(QWidget *window, ProjectDocument &project, QSize size, std::optional<QPoint> corner)
{
    const ProjectItems items = project.index().items();
    const auto kind = ProjectItem::Kind::Level;
    ItemNameDialog dialog(window, items, kind, freeItemName(items, kind, Tr::tr("level")));
    const QSpinBox *width = addSideField(*dialog.form, Tr::tr("&Width in cells"), size.width());
    const QSpinBox *height = addSideField(*dialog.form, Tr::tr("&Height in cells"), size.height());
    const QString name = dialog.ask(Tr::tr("New Level"), Tr::tr("Create"));
    if (name.isEmpty())
        return {};
    const Result<ProjectEdit> edit =
        planNewLevel(project.project(), items, name, {width->value(), height->value()}, corner);
    return commitOrExplain(project, Tr::tr("New Level %1").arg(name), edit) ? edit->files.front().path : QString();
}

QString duplicateItem(QWidget *window, ProjectDocument &project, const ProjectItem &item)
{
    if (!settleProjectWork(window, project, Tr::tr("The copy is made from the saved file."),
                           Tr::tr("Go On Without Saving")))
        return {};
    const ProjectItems items = project.index().items();
    ItemNameDialog dialog(window, items, item.kind, freeItemName(items, item.kind, item.name));
    const QString step = Tr::tr("Duplicate %1").arg(item.name);
    const QString name = dialog.ask(step, Tr::tr("Duplicate"));
    const bool made =
        !name.isEmpty() && commitOrExplain(project, step, planDuplicate(project.project(), items, item, name));
    return made ? pathUnderName(item, name) : QString();
}

QString renameItem(QWidget *window, ProjectDocument &project, const ProjectItem &item)
{
    if (!settleProjectWork(window, project, Tr::tr("Renaming changes the saved files.")))
        return {};
    const ProjectItems items = project.index().items();
    ItemNameDialog dialog(window, items, item.kind, item.name);
    const QString step = Tr::tr("Rename %1").arg(item.name);
    const QString name = dialog.ask(step, Tr::tr("Rename"));
    if (name.isEmpty())
        return {};
    const Result<ProjectEdit> edit = project.workspace().jobs().wait(
        step, [&, before = project.project()] { return planRename(before, items, item, name); });
    QStringList mended;
    for (const FileChange &change : edit ? edit->files : FileChanges()) {
        if (change.before && change.after)
            mended << change.path;
    }
    if (!mended.isEmpty() && ask(window, Tr::tr("These files refer to %1, and are mended too:").arg(item.name),
                                 fileListText(project.project(), mended), {Tr::tr("Rename")}) != 0)
        return {};
    if (!commitOrExplain(project, step, edit))
        return {};
    offerUndo(project, Tr::tr("Renamed %1 to %2.").arg(item.name, name));
    return pathUnderName(item, name);
}

void trashItem(QWidget *window, ProjectDocument &project, const ProjectItem &item)
{
    Workspace &workspace = project.workspace();
    const QStringList files = filesOwnedBy(item, project.index().items());
    if (ask(window, Tr::tr("Move %1 to the trash?").arg(item.name), fileListText(project.project(), files),
            {Tr::tr("Move to Trash")}) != 0)
        return;
    if (const std::shared_ptr<Document> open = workspace.find(item.path)) {
        emit workspace.closeRequested(open.get());
        // The user has kept it open.
        if (workspace.activeDocument() == open)
            return;
    }
    for (const QString &path : files) {
        if (QFile file(path); !file.moveToTrash()) {
            const Diagnostic failure =
                error(path, Tr::tr("it cannot be moved to the trash: %1").arg(file.errorString()));
            workspace.notices().show(Notice::of("project", failure));
            return;
        }
    }
    project.index().filesChanged(files);
    if (const ProjectEdit edit{withoutItem(project.project(), item)}; edit.project != project.project())
        commitOrExplain(project, Tr::tr("Take %1 Out of the Project").arg(item.name), edit);
    workspace.announce(Tr::tr("Moved %1 to the trash").arg(item.name));
}

bool settleProjectWork(QWidget *window, ProjectDocument &project, const QString &why, const QString &otherwise)
{
    Workspace &workspace = project.workspace();
    std::vector<std::shared_ptr<Document>> unsaved;
    QStringList names;
    for (const std::shared_ptr<Document> &document : workspace.documents()) {
        if (workspace.kind(document->kind())->createEditor && project.holds(document->path()) &&
            document->hasUnsavedWork()) {
            unsaved.push_back(document);
            names << document->title();
        }
    }
    if (unsaved.empty())
        return true;
    QStringList answers{Tr::tr("Save"), otherwise};
    answers.removeAll(QString());
    const int answer =
        ask(window, Tr::tr("Save the changes to %1?").arg(QLocale().createSeparatedList(names)), why, answers);
    if (answer != 0)
        return answer == 1;
    for (const std::shared_ptr<Document> &document : unsaved) {
        if (!saveDocument(window, *document)) {
            workspace.show(document);
            return false;
        }
    }
    return true;
}

bool commitOrExplain(ProjectDocument &project, const QString &step, const Result<ProjectEdit> &edit)
{
    const Status done = edit.and_then([&](const ProjectEdit &planned) { return project.commit(step, planned); });
    if (!done)
        project.workspace().notices().show(
            {"project", Notice::Tone::Error, Tr::tr("Nothing was changed. %1").arg(describe(done.error()))});
    return done.has_value();
}

void offerUndo(ProjectDocument &project, const QString &text)
{
    NoticeList &notices = project.workspace().notices();
    QUndoStack &stack = project.undoStack();
    notices.show({"project step", Notice::Tone::Information, text, {{Tr::tr("Undo"), [&stack] { stack.undo(); }}}});
    // The offer lasts while that step is the latest.
    const auto withdraw = [&notices] { notices.close("project step"); };
    QObject::connect(&stack, &QUndoStack::indexChanged, &notices, withdraw, Qt::SingleShotConnection);
    QObject::connect(&project, &QObject::destroyed, &notices, withdraw);
}

} // namespace tw
