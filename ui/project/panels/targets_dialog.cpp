#include "ui/project/panels/targets_dialog.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/project/document/project_document.h"
#include "ui/project/item_commands.h"
#include "ui/shell/export/option_fields.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollArea>

namespace tw {
namespace {

QStringList targetSubjectNames()
{
    return {Tr::tr("Levels"), Tr::tr("Boards"), Tr::tr("Tiles"), Tr::tr("The world")};
}

const ExportFormat &formatOfTarget(const ProjectTarget &target)
{
    const ExportFormats formats = formatsOf(target.of);
    const ExportFormat *format = chooseFormat(formats, target.format, {});
    return format != nullptr ? *format : *formats.front();
}

/// Where a target goes once its subject or its format has changed.
QString fittingPlace(const ProjectTarget &target)
{
    const bool isOneFile = target.of == ExportSubject::World || target.format == "atlas";
    const QString extension = '.' + formatOfTarget(target).extension;
    if (target.isToFolder())
        return isOneFile ? target.to + subjectKey(target.of) + extension : target.to;
    return joinPath(QFileInfo(target.to).path(), documentStem(target.to)) + extension;
}

class TargetsDialog : public QDialog {
public:
    TargetsDialog(QWidget *window, Project start) : QDialog(window), project(std::move(start))
    {
        m_list->setObjectName("targets");
        m_list->setAccessibleName(Tr::tr("Targets"));
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setSpacing(3);
        m_subject->setObjectName("of");
        m_subject->addItems(targetSubjectNames());
        m_format->setObjectName("format");
        m_to->setObjectName("to");
        m_only->setObjectName("only");
        m_only->setPlaceholderText(Tr::tr("All; or names such as cave*, lake"));
        m_mistake->setObjectName("mistake");
        QPalette colors = palette();
        colors.setColor(QPalette::WindowText, errorColor(colors));
        m_mistake->setPalette(colors);
        for (const ProjectTarget &target : project.targets)
            m_list->addItem(titleOf(target));

        connect(m_list, &QListWidget::currentRowChanged, this, &TargetsDialog::showTarget);
        connect(m_subject, &QComboBox::currentIndexChanged, this, [this](int index) {
            changeKind([index](ProjectTarget &target) { target.of = static_cast<ExportSubject>(index); });
        });
        connect(m_format, &QComboBox::currentIndexChanged, this, [this] {
            changeKind([this](ProjectTarget &target) { target.format = m_format->currentData().toString(); });
        });
        for (QLineEdit *field : {m_to, m_only})
            connect(field, &QLineEdit::textChanged, this, &TargetsDialog::takeFields);
        for (OptionFields *fields : {m_writing, m_reading})
            connect(fields, &OptionFields::edited, this, &TargetsDialog::takeFields);
    }

    QLayout *makeContent()
    {
        auto *columns = new QHBoxLayout;
        columns->setSpacing(12);
        columns->addLayout(makeListColumn(), 2);
        columns->addWidget(makeForm(), 3);
        auto *content = new QVBoxLayout;
        content->addWidget(hintLabel(Tr::tr("Build makes every target. Each goes to a file, or to a folder that ends "
                                            "in a slash. Paths start in the project's folder.")));
        content->addLayout(columns, 1);
        content->addWidget(m_mistake);
        m_list->setCurrentRow(0);
        showTarget();
        resize(800, 560);
        return content;
    }

    void accept() override
    {
        for (int row = 0; row < m_list->count(); ++row) {
            if (!targetOptions(project.targets[row], project.path)) {
                m_list->setCurrentRow(row);
                return;
            }
        }
        QDialog::accept();
    }

    Project project;

private:
    static QString titleOf(const ProjectTarget &target)
    {
        return targetSubjectNames()[static_cast<int>(target.of)] + ": " + formatOfTarget(target).name() + '\n' +
               target.to;
    }

    QLayout *makeListColumn()
    {
        auto *add = new QPushButton(Tr::tr("&Add"));
        auto *buttons = new QHBoxLayout;
        for (QPushButton *button : {add, m_remove}) {
            button->setAutoDefault(false);
            buttons->addWidget(button);
        }
        connect(add, &QPushButton::clicked, this, [this] {
            project.targets.push_back({.to = "export/"});
            m_list->addItem(titleOf(project.targets.back()));
            m_list->setCurrentRow(m_list->count() - 1);
            m_subject->setFocus();
        });
        connect(m_remove, &QPushButton::clicked, this, [this] {
            const QSignalBlocker quiet(m_list);
            project.targets.erase(project.targets.begin() + m_list->currentRow());
            delete m_list->takeItem(m_list->currentRow());
            showTarget();
        });
        auto *column = new QVBoxLayout;
        column->addWidget(m_list, 1);
        column->addLayout(buttons);
        return column;
    }

    QWidget *makeForm()
    {
        auto *form = new QFormLayout;
        form->addRow(Tr::tr("&Made of"), m_subject);
        form->addRow(Tr::tr("&Format"), m_format);
        form->addRow(Tr::tr("&Write to"), m_to);
        form->addRow(Tr::tr("&Only"), m_only);
        auto *column = new QVBoxLayout(m_form);
        column->setContentsMargins(0, 0, 6, 0);
        column->addLayout(form);
        column->addWidget(m_writing);
        column->addSpacing(8);
        column->addWidget(hintLabel(Tr::tr("To read the files differently for this target:")));
        column->addWidget(m_reading);
        column->addStretch();
        auto *scroller = new QScrollArea;
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setWidgetResizable(true);
        scroller->setWidget(m_form);
        return scroller;
    }

    /// Null while the fields are being filled, which is no edit.
    ProjectTarget *editedTarget()
    {
        return m_isFilling || m_list->currentRow() < 0 ? nullptr : &project.targets[m_list->currentRow()];
    }

    void showTarget()
    {
        const ProjectTarget *edited = editedTarget();
        const ProjectTarget target = edited != nullptr ? *edited : ProjectTarget();
        m_form->setEnabled(edited != nullptr);
        m_remove->setEnabled(edited != nullptr);
        showMistake();
        const QScopedValueRollback filling(m_isFilling, true);
        m_subject->setCurrentIndex(static_cast<int>(target.of));
        m_format->clear();
        for (const ExportFormat *format : formatsOf(target.of))
            m_format->addItem(format->name(), format->id);
        m_format->setCurrentIndex(m_format->findData(target.format));
        m_to->setText(target.to);
        m_only->setText(target.only.join(", "));
        ExportOptionRows rows = formatOfTarget(target).optionRows();
        // A target always shares them.
        std::erase_if(rows, [](const ExportOption *row) { return row->key == "shared_tiles"; });
        m_writing->setRows(rows, target.keys);
        m_reading->setRows(readingOptions(target.of), target.keys);
    }

    void changeKind(const std::function<void(ProjectTarget &)> &change)
    {
        ProjectTarget *target = editedTarget();
        if (target == nullptr)
            return;
        change(*target);
        target->format = formatOfTarget(*target).id;
        target->to = fittingPlace(*target);
        showTarget();
        takeFields();
    }

    void takeFields()
    {
        ProjectTarget *target = editedTarget();
        if (target == nullptr)
            return;
        target->to = m_to->text().trimmed();
        target->only.clear();
        for (const QString &pattern : m_only->text().split(','))
            target->only << pattern.trimmed();
        target->only.removeAll(QString());
        target->keys = m_writing->keys();
        target->keys.update(m_reading->keys());
        m_list->currentItem()->setText(titleOf(*target));
        showMistake();
    }

    void showMistake()
    {
        const ProjectTarget *target = editedTarget();
        const Result<ExportOptions> options =
            target != nullptr ? targetOptions(*target, project.path) : ExportOptions();
        m_mistake->setText(options ? QString() : capitalized(options.error().message()));
        m_mistake->setVisible(!options);
    }

    QListWidget *m_list = new QListWidget;
    QPushButton *m_remove = new QPushButton(Tr::tr("&Remove"));
    QWidget *m_form = new QWidget;
    QComboBox *m_subject = new QComboBox;
    QComboBox *m_format = new QComboBox;
    QLineEdit *m_to = new QLineEdit;
    QLineEdit *m_only = new QLineEdit;
    OptionFields *m_writing = new OptionFields;
    OptionFields *m_reading = new OptionFields;
    QLabel *m_mistake = plainLabel({}, this);
    bool m_isFilling = false;
};

} // namespace

void editTargets(QWidget *window, ProjectDocument &document)
{
    TargetsDialog dialog(window, document.project());
    if (!runDialog(dialog, Tr::tr("Targets of %1").arg(document.name()), dialog.makeContent(), Tr::tr("Save")))
        return;
    ProjectEdit edit{document.project()};
    if (std::exchange(edit.project.targets, dialog.project.targets) != edit.project.targets)
        commitOrExplain(document, Tr::tr("Edit Targets"), edit);
}

} // namespace tw
