package dev.amble.common.text;

import java.lang.reflect.Constructor;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.deser.ValueInstantiator;
import tools.jackson.databind.deser.ValueInstantiators;
import tools.jackson.databind.deser.std.StdValueInstantiator;
import tools.jackson.databind.introspect.AnnotatedConstructor;
import tools.jackson.databind.module.SimpleModule;

/**
 * Has Jackson call constructors by reflection. By itself it adapts a method handle anew for each object, which is a
 * fifth of the time that reading a message takes.
 */
final class RecordInstantiators extends ValueInstantiators.Base {
    static JacksonModule module() {
        return new SimpleModule("record-instantiators") {
            @Override
            public void setupModule(SetupContext context) {
                context.addValueInstantiators(new RecordInstantiators());
            }
        };
    }

    @Override
    public ValueInstantiator modifyValueInstantiator(
            DeserializationConfig config, BeanDescription.Supplier type, ValueInstantiator usual) {
        return type.isRecordType()
                        && usual instanceof StdValueInstantiator standard
                        && standard.getWithArgsCreator() instanceof AnnotatedConstructor creator
                        && creator.getAnnotated().trySetAccessible()
                ? new Reflective(standard, creator.getAnnotated())
                : usual;
    }

    private static final class Reflective extends StdValueInstantiator {
        private final Constructor<?> constructor;

        Reflective(StdValueInstantiator usual, Constructor<?> constructor) {
            super(usual);
            this.constructor = constructor;
        }

        @Override
        public Object createFromObjectWith(DeserializationContext context, Object[] arguments) {
            try {
                return constructor.newInstance(arguments);
            } catch (ReflectiveOperationException | IllegalArgumentException e) {
                return super.createFromObjectWith(context, arguments); // fails again, with Jackson's message
            }
        }
    }
}
