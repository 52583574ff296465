#include "ui/project/panels/replace_dialog.h"

#include "core/base/tr.h"
#include "core/project/edits/replacement.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/document/workspace.h"
#include "ui/project/document/project_document.h"
#include "ui/project/document/project_index.h"
#include "ui/project/item_commands.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QShowEvent>
#include <QTreeWidget>

#include <set>

namespace tw {
namespace {

/// The names that the project's levels and their legends know, to choose from.
struct ProjectVocabulary {
    QStringList entries;
    QStringList types;
    QStringList fields;

    explicit ProjectVocabulary(ProjectIndex &index)
    {
        std::set<QString> seenLegends;
        for (const ProjectItem &item : index.items()) {
            const ItemSummary *summary = index.summaries().of(item.path);
            if (summary == nullptr || !summary->level)
                continue;
            const LoadedLevel &level = summary->level->source();
            for (const LayerId id : level.level.cellLayers()) {
                if (const Legend &legend = level.matcherOf(id)->legend(); seenLegends.insert(legend.path).second)
                    add(legend);
            }
            level.level.forEachPlaced([this](const LevelLayer &, const ObjectPtr &object) { types << object->type; });
        }
        for (QStringList *names : {&entries, &types, &fields})
            names->removeDuplicates();
    }

    void add(const Legend &legend)
    {
        for (const LegendEntry &entry : legend.entries) {
            entries << entry.label();
            if (entry.object && entry.object->contains("type"))
                types << displayText(entry.object->at("type"));
        }
        for (const ObjectType &type : legend.types) {
            if (type.name != levelTypeName)
                types << type.name;
            for (const TypedField &field : type.fields)
                fields << QString::fromStdString(field.name);
        }
    }
};

class ReplaceDialog : public QDialog {
public:
    ReplaceDialog(QWidget *window, ProjectDocument &document)
        : QDialog(window), m_index(document.index()), m_words(m_index), m_job(document.workspace().jobs())
    {
        m_subject->addItems({Tr::tr("Cells of an entry"), Tr::tr("Objects of a type"), Tr::tr("A value of a field")});
        m_subject->setObjectName("subject");
        for (const auto &[box, name] :
             {std::pair(m_field, "field"), std::pair(m_find, "find"), std::pair(m_with, "with")}) {
            box->setObjectName(name);
            box->setEditable(true);
            box->setInsertPolicy(QComboBox::NoInsert);
            // Otherwise leaving the box changes its text, and the click on Replace meets a new search.
            box->completer()->setCaseSensitivity(Qt::CaseSensitive);
        }
        m_field->addItems(m_words.fields);
        m_field->setCurrentIndex(-1);
        m_field->lineEdit()->setPlaceholderText(Tr::tr("Any"));
        for (QComboBox *box : {m_field, m_find, m_with})
            connect(box, &QComboBox::currentTextChanged, this, &ReplaceDialog::searchSoon);
        m_results->setObjectName("matches");
        m_results->setAccessibleName(Tr::tr("Files that have it"));
        m_results->setHeaderLabels({Tr::tr("File"), Tr::tr("Found"), Tr::tr("Change")});
        m_results->setRootIsDecorated(false);
        m_results->setUniformRowHeights(true);
        m_results->header()->resizeSection(0, 200);
        m_results->header()->resizeSection(1, 70);
        m_pause.setSingleShot(true);
        m_pause.setInterval(150);
        connect(&m_pause, &QTimer::timeout, this, &ReplaceDialog::search);
        connect(m_subject, &QComboBox::currentIndexChanged, this, &ReplaceDialog::followSubject);
        connect(m_results, &QTreeWidget::itemChanged, this, &ReplaceDialog::showTotal);
        connect(m_results, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem *row) {
            levelToOpen = m_matches[m_results->indexOfTopLevelItem(row)].item.path;
            reject();
        });
    }

    QLayout *makeContent()
    {
        m_form->addRow(Tr::tr("&Look for"), m_subject);
        m_form->addRow(Tr::tr("F&ield"), m_field);
        m_form->addRow(Tr::tr("&Find"), m_find);
        m_form->addRow(Tr::tr("Replace &with"), m_with);
        auto *content = new QVBoxLayout;
        content->addLayout(m_form);
        content->addWidget(m_results, 1);
        content->addWidget(m_total);
        resize(640, 480);
        return content;
    }

    [[nodiscard]] Replacement replacement() const
    {
        return {static_cast<Replacement::Subject>(m_subject->currentIndex()), m_find->currentText(),
                m_with->currentText(), m_field->currentText()};
    }

    [[nodiscard]] ProjectItems tickedItems(qint64 *count = nullptr) const
    {
        ProjectItems levels;
        for (int row = 0; row < m_results->topLevelItemCount(); ++row) {
            if (m_results->topLevelItem(row)->checkState(0) != Qt::Checked)
                continue;
            levels.push_back(m_matches[row].item);
            if (count != nullptr)
                *count += m_matches[row].count;
        }
        return levels;
    }

    QString levelToOpen;

protected:
    void showEvent(QShowEvent *event) override
    {
        QDialog::showEvent(event);
        if (event->spontaneous())
            return;
        followSubject();
        m_find->setFocus();
    }

private:
    /// Only a value can be replaced with nothing.
    [[nodiscard]] bool hasReplacement() const
    {
        const Replacement wanted = replacement();
        return wanted.with != wanted.find && (!wanted.with.isEmpty() || wanted.subject == Replacement::Subject::Value);
    }

    void followSubject()
    {
        const Replacement::Subject subject = replacement().subject;
        m_form->setRowVisible(m_field, subject == Replacement::Subject::Value);
        for (QComboBox *box : {m_find, m_with}) {
            box->clear();
            if (subject != Replacement::Subject::Value)
                box->addItems(subject == Replacement::Subject::Entry ? m_words.entries : m_words.types);
            box->setCurrentIndex(-1);
        }
        searchSoon();
    }

    void searchSoon()
    {
        m_job.cancel();
        m_pause.start();
        showTotal();
    }

    void search()
    {
        m_job.start(
            {},
            [items = m_index.items(), wanted = replacement()](Progress &progress) {
                return wanted.find.isEmpty() ? std::vector<ItemMatches>() : findInProject(items, wanted, progress);
            },
            [this](std::vector<ItemMatches> matches) { showMatches(std::move(matches)); });
    }

    void showMatches(std::vector<ItemMatches> matches)
    {
        const QSignalBlocker quiet(m_results);
        m_matches = std::move(matches);
        m_results->clear();
        const QString change = QString("%1 → %2").arg(m_find->currentText(), m_with->currentText());
        for (const ItemMatches &found : m_matches) {
            auto *row = new QTreeWidgetItem(m_results, {found.item.name, QLocale().toString(found.count)});
            if (found.obstacle && (hasReplacement() || found.count == 0)) {
                row->setText(2, capitalized(found.obstacle->message()));
                row->setToolTip(2, plainToolTip(row->text(2)));
                row->setForeground(2, errorColor(palette()));
            } else if (hasReplacement()) {
                row->setText(2, change);
                row->setCheckState(0, Qt::Checked);
            }
        }
        showTotal();
    }

    void showTotal()
    {
        qint64 count = 0;
        const auto levels = static_cast<int>(tickedItems(&count).size());
        const bool isSearching = m_pause.isActive() || m_job.isPending();
        if (m_find->currentText().isEmpty())
            m_total->setText(Tr::tr("Choose what to find."));
        else if (isSearching)
            m_total->setText(Tr::tr("Searching…"));
        else if (levels > 0)
            m_total->setText(
                Tr::tr("%1 to replace in %n file(s). Undo in the World view takes all of it back.", nullptr, levels)
                    .arg(QLocale().toString(count)));
        else
            m_total->setText(m_matches.empty() ? Tr::tr("Nothing in the project has it.")
                                               : Tr::tr("Double-click a level to open it."));
        acceptButtonOf(*this).setEnabled(levels > 0 && !isSearching);
    }

    ProjectIndex &m_index;
    ProjectVocabulary m_words;
    std::vector<ItemMatches> m_matches;
    QFormLayout *m_form = new QFormLayout;
    QComboBox *m_subject = new QComboBox;
    QComboBox *m_field = new QComboBox;
    QComboBox *m_find = new QComboBox;
    QComboBox *m_with = new QComboBox;
    QTreeWidget *m_results = new QTreeWidget;
    QLabel *m_total = hintLabel({});
    QTimer m_pause;
    LatestJob m_job;
};

} // namespace

void findAndReplace(QWidget *window, const std::shared_ptr<ProjectDocument> &document)
{
    if (!settleProjectWork(window, *document, Tr::tr("Find and Replace works on the saved files.")))
        return;
    Workspace &workspace = document->workspace();
    ReplaceDialog dialog(window, *document);
    if (!runDialog(dialog, Tr::tr("Find and Replace in %1").arg(document->name()), dialog.makeContent(),
                   Tr::tr("Replace"))) {
        if (!dialog.levelToOpen.isEmpty())
            workspace.showFile(dialog.levelToOpen);
        return;
    }
    qint64 count = 0;
    const ProjectItems levels = dialog.tickedItems(&count);
    const Replacement wanted = dialog.replacement();
    const QString step = Tr::tr("Replace %1 with %2").arg(wanted.find, wanted.with);
    const Result<ProjectEdit> edit =
        workspace.jobs().wait(step, [&, project = document->project()](Progress &progress) {
            return planReplacement(project, levels, wanted, progress);
        });
    if (!commitOrExplain(*document, step, edit))
        return;
    // Its tab has the history that holds the step.
    workspace.show(document);
    offerUndo(
        *document,
        Tr::tr("Replaced %1 in %n file(s).", nullptr, static_cast<int>(levels.size())).arg(QLocale().toString(count)));
}

} // namespace tw
