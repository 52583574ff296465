#include "ui/tile/panels/folder_field.h"

#include "core/base/tr.h"
#include "ui/common/dialogs.h"

#include <QDir>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace tw {

FolderField::FolderField(const QString &title, const QString &folder)
    : m_path(new QLineEdit(QDir::toNativeSeparators(folder)))
{
    m_path->setObjectName("folder");
    m_path->setAccessibleName(title);
    m_path->setMinimumWidth(300);
    auto *choose = new QPushButton(Tr::tr("Choose…"));
    choose->setAutoDefault(false);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_path, 1);
    row->addWidget(choose);
    setFocusProxy(m_path);
    connect(m_path, &QLineEdit::textChanged, this, &FolderField::folderChanged);
    connect(choose, &QPushButton::clicked, this, [this, title] {
        if (const QString chosen = askFolder(this, title, this->folder()); !chosen.isEmpty())
            m_path->setText(QDir::toNativeSeparators(chosen));
    });
}

QString FolderField::folder() const
{
    const QString typed = QDir::fromNativeSeparators(m_path->text().trimmed());
    return typed.isEmpty() ? typed : QDir::cleanPath(QDir::home().absoluteFilePath(typed));
}

} // namespace tw
