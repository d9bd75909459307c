// Runs solution.java for the checker. docs/checking.md describes the requests and the replies.

package stoneflip;

import java.io.*;
import java.lang.management.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

public class Harness {
    static final String METHOD = System.getenv("METHOD");
    static final long STACK_BYTES = 64 << 20;

    /** A loader of its own gives the solution fresh static fields. */
    static URLClassLoader newLoader() throws IOException {
        return new URLClassLoader(new URL[] {new File("classes").toURI().toURL()}, null);
    }

    static Method find(ClassLoader loader, String name) throws ReflectiveOperationException {
        Method found = null;

        for (String file : new File("classes").list()) {
            for (Method method : loader.loadClass(file.replace(".class", "")).getDeclaredMethods()) {
                if (method.getName().equals(name) && method.getParameterCount() == 1
                        && !Modifier.isAbstract(method.getModifiers())
                        && (found == null || Modifier.isPublic(method.getModifiers())))
                    found = method;
            }
        }
        if (found == null) throw new NoSuchMethodException(name);
        found.setAccessible(true);
        return found;
    }

    static Object parse(String request, Class<?> type) {
        if (type == String.class) return request;
        if (type == char[].class) return request.toCharArray();
        if (type == long.class) return Long.valueOf(request);
        if (!type.isArray() && !type.isAssignableFrom(ArrayList.class)) return Integer.valueOf(request);

        List<Integer> values = new ArrayList<>();
        for (String word : request.split(" ")) values.add(Integer.valueOf(word));
        if (!type.isArray()) return values;

        Object array = Array.newInstance(type.getComponentType(), values.size());
        for (int i = 0; i < values.size(); i++) Array.set(array, i, values.get(i));
        return array;
    }

    static String call(Method method, String request) throws ReflectiveOperationException {
        Object owner = null;

        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            owner = constructor.newInstance();
        }
        return String.valueOf(method.invoke(owner, parse(request, method.getParameterTypes()[0])));
    }

    static void runProgram() throws Exception {
        try (URLClassLoader loader = newLoader();
                InputStream in = new BufferedInputStream(new FileInputStream("/dev/stdin"));
                PrintStream out = new PrintStream(
                        new BufferedOutputStream(new FileOutputStream("/dev/stdout", true)))) {
            Set<Thread> before = Thread.getAllStackTraces().keySet();

            System.setIn(in);
            System.setOut(out);
            find(loader, "main").invoke(null, (Object) new String[0]);
            joinThreadsExcept(before);
        }
    }

    /** A thread may start another before it ends. */
    static void joinThreadsExcept(Set<Thread> ours) throws InterruptedException {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long started;

        do {
            started = threads.getTotalStartedThreadCount();
            for (Thread thread : Thread.getAllStackTraces().keySet()) {
                if (!ours.contains(thread) && !thread.isDaemon()) thread.join();
            }
        } while (threads.getTotalStartedThreadCount() != started);
    }

    static void serve() throws Exception {
        BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/3"));
        OutputStream replies = new FileOutputStream("/dev/fd/4");
        Method method = METHOD.isEmpty() ? null : find(newLoader(), METHOD);

        for (String request; (request = requests.readLine()) != null; ) {
            if (method == null) runProgram();
            String answer = method == null ? "" : call(method, request).replace('\n', ' ');
            replies.write(("=" + answer + "\n").getBytes());
        }
    }

    static void crash(Throwable error) {
        int line = 0;

        while (error.getCause() != null) error = error.getCause();
        for (StackTraceElement frame : error.getStackTrace()) {
            if (line == 0 && "solution.java".equals(frame.getFileName())) line = frame.getLineNumber();
        }
        System.err.println("solution.java:" + line + ": " + error);
        Runtime.getRuntime().halt(1);
    }

    public static void main(String[] arguments) throws InterruptedException {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> crash(error));
        // For a program that ends with System.exit().
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.flush()));
        Thread server = new Thread(null, () -> {
            try {
                serve();
            } catch (Exception error) {
                crash(error);
            }
        }, "solution", STACK_BYTES);

        server.start();
        // Otherwise Java would start a thread to wait for it, which would look like the solution's.
        server.join();
    }
}
