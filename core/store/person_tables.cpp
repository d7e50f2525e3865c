#include "core/store/person_tables.h"

#include "core/base/fingerprint.h"
#include "core/store/statements.h"

#include <QHash>
#include <QJsonArray>

namespace tiescope {

Attributes readAttributes(const Project& project) {
    const QJsonObject stored = project.getProperty("ties.attributes");
    Attributes attributes{stored["file"].toString(), stored["names"].toVariant().toStringList()};
    attributes.numericNames = stored["numeric"].toVariant().toStringList();
    attributes.earlierFiles = stored["earlier_files"].toVariant().toStringList();
    attributes.values.resize(static_cast<std::size_t>(attributes.names.size()));
    SQLite::Statement rows(project.database(), "SELECT person, attribute, value FROM attributes ORDER BY rowid");
    while (rows.executeStep()) {
        const QString person = rows.getColumn(0).getText();
        const qsizetype attributeIndex = attributes.names.indexOf(rows.getColumn(1).getText());
        if (attributeIndex < 0) {
            throw project.makeCorruptionError();
        }
        if (attributes.personIds.isEmpty() || attributes.personIds.back() != person) {
            attributes.personIds << person;
            for (QStringList& values : attributes.values) {
                values << QString();
            }
        }
        attributes.values[static_cast<std::size_t>(attributeIndex)].back() = rows.getColumn(2).getText();
    }
    return attributes;
}

void replaceAttributes(Project& project, const Attributes& attributes) {
    project.database().exec("DELETE FROM attributes");
    const std::size_t attributeCount = attributes.values.size();
    Fingerprint fingerprint;
    fingerprint.addBytes((attributes.names + attributes.personIds + attributes.numericNames).join('\n').toStdString());
    for (const QStringList& values : attributes.values) {
        fingerprint.addBytes(values.join('\n').toStdString());
    }
    insertRows(project, "attributes", 3, attributeCount * static_cast<std::size_t>(attributes.personIds.size()),
               [&](std::size_t cellIndex, RowBinder& values) {
                   const auto personIndex = static_cast<qsizetype>(cellIndex / attributeCount);
                   values.bindText(attributes.personIds[personIndex])
                       .bindText(attributes.names[static_cast<qsizetype>(cellIndex % attributeCount)])
                       .bindText(attributes.values[cellIndex % attributeCount][personIndex]);
               });
    project.setProperty("ties.attributes",
                        attributeCount == 0
                            ? QJsonObject()
                            : QJsonObject{{"file", attributes.file},
                                          {"names", QJsonArray::fromStringList(attributes.names)},
                                          {"numeric", QJsonArray::fromStringList(attributes.numericNames)},
                                          {"earlier_files", QJsonArray::fromStringList(attributes.earlierFiles)},
                                          {"fingerprint", fingerprint.toHex()}});
}

std::vector<LabelEdit> readLabelEdits(const Project& project) {
    std::vector<LabelEdit> edits;
    SQLite::Statement rows(project.database(), "SELECT person, other, friend FROM label_edits ORDER BY person, other");
    while (rows.executeStep()) {
        edits.push_back({rows.getColumn(0).getText(), rows.getColumn(1).getText(),
                         rows.isColumnNull(2) ? std::nullopt : std::optional(rows.getColumn(2).getInt() != 0)});
    }
    return edits;
}

std::optional<LabelEdit> replaceLabelEdit(Project& project, const QString& person, const QString& other,
                                          const std::optional<LabelEdit>& edit) {
    SQLite::Statement deleteStatement(project.database(),
                                      "DELETE FROM label_edits WHERE person = ? AND other = ? RETURNING friend");
    deleteStatement.bind(1, person.toStdString());
    deleteStatement.bind(2, other.toStdString());
    std::optional<LabelEdit> previous;
    while (deleteStatement.executeStep()) {
        previous = {person, other,
                    deleteStatement.isColumnNull(0) ? std::nullopt
                                                    : std::optional(deleteStatement.getColumn(0).getInt() != 0)};
    }
    if (edit) {
        insertRows(project, "label_edits", 3, 1,
                   [&, isFriend = edit->isFriend](std::size_t /*row*/, RowBinder& values) {
                       values.bindText(person).bindText(other);
                       isFriend ? values.bindInteger(*isFriend) : values.bindNull();
                   });
    }
    return previous;
}

} // namespace tiescope
