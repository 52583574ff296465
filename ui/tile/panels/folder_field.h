#pragma once

#include <QWidget>

class QLineEdit;

namespace tw {

/// A folder's path, typed or chosen.
class FolderField : public QWidget {
    Q_OBJECT

public:
    FolderField(const QString &title, const QString &folder);

    /// Absolute, or empty.
    [[nodiscard]] QString folder() const;

signals:
    void folderChanged();

private:
    QLineEdit *m_path;
};

} // namespace tw
