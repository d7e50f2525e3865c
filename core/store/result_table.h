#pragma once

#include "core/store/project.h"

#include <span>
#include <type_traits>

namespace tiescope {

/// Identifies a cached result. A project file holds at most one result per `name`.
struct CacheKey {
    QString name;
    QString inputHash; ///< Covers all inputs. A result with another hash is stale.
    int version = 1;   ///< Incremented when the method or the stored fields change.

    /// The text that is stored beside the result, and compared to detect a stale one.
    [[nodiscard]] QString formatInputs() const { return QString::number(version) + ' ' + inputHash; }
};

/// Whether the project has a result with the name and input hash of `key`.
bool hasResult(const Project& project, const CacheKey& key);
/// Removes the results computed from the log, and keeps the dyad results.
void removeLogResults(Project& project);

/// Replaces a stored result with a sequence of fields. A field is trivially copyable, an optional, a QString, a type
/// with `serializeFields(archive)`, or a vector of those.
class ResultWriter {
public:
    ResultWriter(Project& project, CacheKey key, const RunContext& context);

    template <typename... Fields>
    void operator()(Fields&... fields) {
        (writeField(fields), ...);
    }

private:
    template <typename Field>
    void writeField(Field& field) {
        if constexpr (requires { field.serializeFields(*this); }) {
            field.serializeFields(*this);
        } else if constexpr (std::is_same_v<std::remove_const_t<Field>, QString>) {
            std::string utf8 = field.toStdString();
            writeField(utf8);
        } else if constexpr (requires { field.has_value(); }) {
            std::vector items(field ? 1U : 0U, field.value_or(typename Field::value_type{}));
            writeField(items);
        } else if constexpr (std::is_trivially_copyable_v<Field>) {
            writeBytes(std::as_bytes(std::span(&field, 1)));
        } else {
            const std::uint64_t itemCount = field.size();
            writeField(itemCount);
            if constexpr (std::is_trivially_copyable_v<typename Field::value_type>) {
                writeBytes(std::as_bytes(std::span(field)));
            } else {
                for (auto& item : field) {
                    writeField(item);
                }
            }
        }
    }
    void writeBytes(std::span<const std::byte> bytes);

    Project& m_project;
    CacheKey m_key;
    const RunContext& m_context;
    std::size_t m_nextPartIndex = 0;
};

/// Reads the fields in the order that ResultWriter wrote them. Throws CorruptColumnsError.
class ResultReader {
public:
    ResultReader(const Project& project, QString name, const RunContext& context)
        : m_project(project), m_name(std::move(name)), m_context(context) {}

    template <typename... Fields>
    void operator()(Fields&... fields) {
        (readField(fields), ...);
    }

private:
    template <typename Field>
    void readField(Field& field) {
        if constexpr (requires { field.serializeFields(*this); }) {
            field.serializeFields(*this);
        } else if constexpr (std::is_same_v<Field, QString>) {
            std::string utf8;
            readField(utf8);
            field = QString::fromStdString(utf8);
        } else if constexpr (requires { field.has_value(); }) {
            std::vector<typename Field::value_type> items;
            readField(items);
            field = items.empty() ? Field() : Field(items.front());
        } else if constexpr (std::is_trivially_copyable_v<Field>) {
            readBytes(std::as_writable_bytes(std::span(&field, 1)));
        } else if constexpr (std::is_trivially_copyable_v<typename Field::value_type>) {
            field.resize(readLength(sizeof(typename Field::value_type)));
            readBytes(std::as_writable_bytes(std::span(field)));
        } else {
            field.clear();
            for (std::size_t itemCount = readLength(1); itemCount > 0; --itemCount) {
                readField(field.emplace_back());
            }
        }
    }
    std::size_t readLength(std::size_t itemSize);
    void readBytes(std::span<std::byte> bytes);

    const Project& m_project;
    QString m_name;
    const RunContext& m_context;
    std::size_t m_nextPartIndex = 0;
};

/// Calls `readFields` on the result for `key`. Returns false if the result is missing, stale or corrupt.
bool readResult(const QString& projectPath, const CacheKey& key, const RunContext& context,
                const std::function<void(ResultReader&)>& readFields);

/// Replaces the result for `key` with what `writeFields` writes. Throws Error if the project cannot be written.
void storeResult(const QString& projectPath, const CacheKey& key, const RunContext& context,
                 const std::function<void(ResultWriter&)>& writeFields);

} // namespace tiescope
