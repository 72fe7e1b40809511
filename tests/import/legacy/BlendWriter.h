#pragma once

#include <glm/glm.hpp>

#include <deque>
#include <map>
#include <string>
#include <vector>

namespace kiln::test {

/// Writes .blend files. Each struct's SDNA has just the members that the test sets on any struct of its type, which is
/// how a reader meets members that old versions lack.
class BlendWriter {
public:
    struct Options {
        int version = 279;
        std::size_t pointerSize = 8;
        bool isBigEndian = false;
        bool isGzipped = false;
    };

    class Node {
    public:
        Node& set(const std::string& member, int value) { return numbers(member, "int", {static_cast<double>(value)}); }
        Node& set(const std::string& member, double value) { return numbers(member, "float", {value}); }
        Node& set(const std::string& member, glm::vec3 v) { return numbers(member, "float", {v.x, v.y, v.z}); }
        Node& set(const std::string& member, const glm::mat4& matrix);
        /// `type` is "char", "short", "int" or "float".
        Node& numbers(const std::string& member, const std::string& type, std::vector<double> values);
        /// An array of chars.
        Node& text(const std::string& member, const std::string& text);
        /// A struct within this one, made on first use.
        Node& part(const std::string& member, const std::string& type, std::size_t index = 0);

        Node& point(const std::string& member, const Node& target, std::size_t index = 0);
        /// A pointer to an address at which nothing was saved.
        Node& pointNowhere(const std::string& member);
        /// Points to a new struct, and gives that.
        Node& own(const std::string& member, const std::string& type);
        /// Adds a new struct to a ListBase, and gives that.
        Node& append(const std::string& member, const std::string& type);
        /// Adds a new struct to the row of them that a pointer leads to, and gives that.
        Node& element(const std::string& member, const std::string& type);
        /// Adds to the row of pointers that a pointer leads to.
        Node& link(const std::string& member, const Node* target);
        /// Pointers to plain data.
        Node& bytes(const std::string& member, const std::string& bytes);
        Node& floats(const std::string& member, std::vector<float> values);

    private:
        friend class BlendWriter;

        struct Field {
            std::string type;
            bool isPointer = false;
            std::vector<double> numbers;
            std::vector<Node*> parts;
            std::vector<std::uint64_t> addresses;
        };

        Node& pointTo(const std::string& member, std::uint64_t address, std::size_t index = 0);
        Node& blockBehind(const std::string& member);

        BlendWriter* m_writer = nullptr;
        std::string m_type;
        std::string m_code; ///< Empty unless it is a block of its own.
        std::uint64_t m_address = 0;
        std::map<std::string, Field> m_fields;
        std::map<std::string, Node*> m_behind; ///< The last item of a list, or the block of a row.

        // Of a block that is no one struct.
        std::vector<Node*> m_row;
        std::vector<std::uint64_t> m_links;
        std::vector<float> m_floats;
        std::string m_bytes;
    };

    /// A data block, as in add("OB", "Object", "Cube").
    Node& add(const std::string& code, const std::string& type, const std::string& name);
    /// Stands for a data block of a library.
    Node& linked(const std::string& library, const std::string& code, const std::string& name);
    Node& global();

    std::string bytes(const Options& options) const;
    std::string bytes() const { return bytes({}); }

private:
    class Encoder;

    Node& make(const std::string& type, const std::string& code);

    std::deque<Node> m_nodes;
    Node* m_global = nullptr;
};

std::string gzipped(const std::string& bytes);

} // namespace kiln::test
