import type { FailingProject } from '../trial.js'

const JUNIT = '5.11.4'
const SOURCES = {
  'price/src/main/java/shop/Price.java':
    'package shop;\npublic class Price {\n  public static int total(int price, int count) { return price + count; }\n}\n',
  'cart/src/test/java/shop/CartTest.java': `package shop;
import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CartTest {
  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void total(int count) { assertEquals(2 * count, Price.total(2, count)); }

  @Test
  void totalBystander() { fail(); }
}
`,
}

const pom = (body: string): string => `<project><modelVersion>4.0.0</modelVersion>${body}</project>\n`
const artifact = (group: string, id: string, version: string): string =>
  `<groupId>${group}</groupId><artifactId>${id}</artifactId><version>${version}</version>`
const plugin = (name: string, version: string): string =>
  `<plugin>${artifact('org.apache.maven.plugins', `maven-${name}-plugin`, version)}</plugin>`
const PARENT = artifact('shop', 'shop', '1')

export const JVM: Record<string, FailingProject> = {
  maven: {
    files: {
      ...SOURCES,
      'pom.xml': pom(`${PARENT}<packaging>pom</packaging>
        <modules><module>price</module><module>cart</module></modules>
        <properties><maven.compiler.release>17</maven.compiler.release></properties>
        <build><plugins>
          ${plugin('resources', '3.3.1')}${plugin('compiler', '3.13.0')}${plugin('surefire', '3.5.4')}${plugin('jar', '3.4.1')}
        </plugins></build>`),
      'price/pom.xml': pom(`<parent>${PARENT}</parent><artifactId>price</artifactId>`),
      'cart/pom.xml': pom(`<parent>${PARENT}</parent><artifactId>cart</artifactId><dependencies>
        <dependency>${artifact('shop', 'price', '1')}</dependency>
        <dependency>${artifact('org.junit.jupiter', 'junit-jupiter', JUNIT)}</dependency>
      </dependencies>`),
    },
    step: 'mvn -B -o verify',
    command: "mvn -B -o -pl cart -am -Dsurefire.failIfNoSpecifiedTests=false '-Dtest=shop.CartTest#total' test",
  },
  // JUnit comes from Debian's junit5 package.
  gradle: {
    files: {
      ...SOURCES,
      'settings.gradle': "include 'price', 'cart'\n",
      'price/build.gradle': "plugins { id 'java' }\n",
      'cart/build.gradle': `plugins { id 'java' }
repositories { maven { url = uri('/usr/share/maven-repo') } }
dependencies {
  testImplementation project(':price'), 'org.junit.jupiter:junit-jupiter:debian'
  testRuntimeOnly 'org.junit.platform:junit-platform-launcher:debian'
}
test { useJUnitPlatform() }
`,
    },
    step: 'gradle --offline --no-daemon build',
    command: "gradle --offline --no-daemon --no-build-cache :cart:cleanTest :cart:test --tests '*CartTest.total'",
  },
}
