import { extending, returning } from './declare.ts';

export const inputOutput = {
  'java/io.java': `package java.io;
    interface Serializable {}
    interface Closeable extends AutoCloseable {}
    class InputStream implements Closeable { int read(Object... a); byte[] readAllBytes(); }
    class OutputStream implements Closeable {}
    class Reader implements Closeable { int read(Object... a); }
    class Writer implements Closeable, Appendable {}
    class BufferedReader extends Reader { String readLine(); }
    class ByteArrayOutputStream extends OutputStream { byte[] toByteArray(); }
    ${extending('InputStream', 'ByteArrayInputStream FileInputStream BufferedInputStream')}
    ${extending('OutputStream', 'FileOutputStream BufferedOutputStream PrintStream')}
    ${extending('Reader', 'StringReader FileReader InputStreamReader')}
    ${extending('Writer', 'StringWriter FileWriter OutputStreamWriter BufferedWriter PrintWriter')}
    class IOException extends Exception {}
    class File implements Serializable {
      ${returning('String', 'getName getPath getAbsolutePath')} long length();
      File getParentFile(); java.nio.file.Path toPath(); }`,

  'java/nio.java': `package java.nio;
    class Buffer { ${returning('int', 'remaining capacity')} int position(); int limit(); }
    class ByteBuffer extends Buffer implements Comparable<ByteBuffer> {
      ${returning('ByteBuffer', 'allocate allocateDirect wrap slice duplicate flip put asReadOnlyBuffer')}
      byte get(); byte[] array(); int getInt(Object... a); long getLong(Object... a); }`,
};
