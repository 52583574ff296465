#pragma once

#include "core/legend/type_rename.h"
#include "ui/panels/property.h"

#include <functional>

namespace tw {

class Jobs;

/// A legend whose types are being edited, with the renames that its objects have yet to follow.
class TypeDraft {
public:
    using IsReserved = std::function<bool(std::string_view)>;

    /// `cell` is the likely size of a sheet's sprites.
    TypeDraft(Legend start, IsReserved isReserved, Jobs &jobs, QSize cell)
        : legend(std::move(start)), m_isReserved(std::move(isReserved)), m_jobs(jobs), m_cell(cell)
    {
    }

    /// These return the new one's index. With a name that is taken, a number is added.
    int addType(const QString &name);
    int addField(int type);

    [[nodiscard]] Properties typeProperties(int type);
    [[nodiscard]] Properties fieldProperties(int type, int field);

    /// Gives it the draft's types and renames. It may have been reloaded meanwhile, and keeps the rest of that.
    void applyTo(Legend &current) const;

    Legend legend;
    TypeRenames renames;
    std::function<void()> changed;

private:
    void rename(const TypeRename &rename);
    QString renameType(int type, const QString &name);
    QString renameField(int type, int field, const QString &name);
    QString setEnumValue(int type, int field, size_t index, const QString &text);
    void editType(int type, const std::function<void(ObjectType &)> &change);
    void editField(int type, int field, const std::function<void(TypedField &)> &change);
    void pickFrame(int type);
    void addArtRows(Properties &rows, int type);
    void addKindRows(Properties &rows, int type, int field);

    IsReserved m_isReserved;
    Jobs &m_jobs;
    QSize m_cell;
};

/// What the user calls each FieldKind.
QStringList fieldKindNames();

} // namespace tw
