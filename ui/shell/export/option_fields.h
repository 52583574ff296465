#pragma once

#include "core/formats/export_options.h"

#include <QWidget>

class QFormLayout;

namespace tw {

/// A field for each of some rows of the table of export options. A field's object name is its key.
class OptionFields : public QWidget {
    Q_OBJECT

public:
    explicit OptionFields(QWidget *parent = nullptr);

    void setRows(const ExportOptionRows &rows, const Json &keys);
    /// Those of the shown rows that are set, as a project's target has them. Values are not checked.
    [[nodiscard]] Json keys() const;

signals:
    void edited();

private:
    void addFlag(const ExportOption &row);
    void addChoice(const ExportOption &row, const QStringList &names, const Json &values);
    void addText(const ExportOption &row);
    void addField(const ExportOption &row, const QString &label, QWidget *field);
    [[nodiscard]] Json valueOf(const ExportOption &row) const;
    /// Null takes the key out.
    void store(const ExportOption &row, const Json &value);

    QFormLayout *m_form;
    ExportOptionRows m_rows;
    Json m_keys = Json::object();
};

} // namespace tw
